// Usage: node graph.js FOLDER > graph.graphml
// A graph of who did what to whom, which Gephi and networkx open.
import { eventsFrom } from 'semrole/node';

const xml = (text) =>
  text.replace(/\p{Cc}/gu, ' ').replace(/[<&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const namesIn = (event, role) => event[`${role}_name`]?.split('; ').map(xml) ?? [];

const [nodes, edges] = [new Set(), []];
for await (const event of eventsFrom(process.argv.slice(2), { factuality: ['fact', 'reported'] })) {
  if (event.negated) continue;
  for (const who of namesIn(event, 'arg0')) {
    for (const whom of namesIn(event, 'arg1')) {
      nodes.add(`<node id="${who}"/>`).add(`<node id="${whom}"/>`);
      edges.push(
        `<edge source="${who}" target="${whom}"><data key="label">${xml(event.lemma)}</data></edge>`,
      );
    }
  }
}
console.log(`<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
<key id="label" for="edge" attr.name="label" attr.type="string"/>
<graph edgedefault="directed">\n${[...nodes, ...edges].join('\n')}\n</graph></graphml>`);
