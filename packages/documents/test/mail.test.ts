import { fixture, read } from './support.js';

const SENT = '2025-03-04T23:12:00-08:00';
const mail = (body: string, type = 'text/plain; charset=utf-8') =>
  `From: "Reyes, Ana" <ana@example.org>\nDate: Tue, 4 Mar 2025 23:12:00 -0800\nSubject: We failed\nContent-Type: ${type}\n\n${body}\n`.replaceAll(
    '\n',
    '\r\n',
  );

async function lines(source: string | Buffer) {
  return (await read(Buffer.from(source), 'email', { file: 'a.eml' })).map(
    ({ record: { text, sourceContext }, failure }) =>
      failure?.message ?? `${sourceContext?.author} ${sourceContext?.date}: ${text}`,
  );
}

test.each([
  [
    'Thunderbird',
    'text/plain; format=flowed',
    'I paid \nit.\n\nOn 2/28/25 4:10 PM, Ben Okoro wrote:\n> I sent \n> the bill.\n\n-- \nAna Reyes\nWe make pots.',
  ],
  [
    'Gmail',
    'text/html; charset=utf-8',
    `<div>I paid it.<div class="gmail_signature">We make pots.</div></div><div class="gmail_quote"><div class="gmail_attr">On Fri, Feb 28, 2025 at 4:10\u202fPM Ben Okoro &lt;<a>ben@example.org</a>&gt; wrote:<br></div><blockquote>I sent the bill.</blockquote></div>`,
  ],
  [
    'Outlook',
    'text/html',
    `<div>CAUTION: This email originated from outside of the organization. Do not click links.</div><p>I paid it.<o:p></o:p></p><p>Kind regards,</p><p>Ana</p><p>We make pots.</p>
     <p><b>From:</b> Okoro, Ben &lt;ben@example.org&gt;<br><b>Sent:</b> 28 February 2025 16:10<br><b>To:</b> Ana<br><b>Subject:</b> We billed you</p><p>I sent the bill.</p><p>Ben</p><p>This email is confidential. Delete it.</p>`,
  ],
  [
    'a German Outlook',
    'text/plain',
    'I paid it.\n\nThanks,\nAna\n\n________\nVon: Ben Okoro <ben@example.org>\nGesendet: 28.02.2025 16:10\nAn: Ana\nBetreff: We billed you\n\nI sent the bill.',
  ],
  [
    'an iPhone',
    'text/html',
    'I paid it.<div>Sent from my iPhone</div><blockquote>On 28 Feb 2025, at 16:10, Ben Okoro &lt;ben@example.org&gt; wrote:<br><br></blockquote><blockquote>I sent the bill.</blockquote>',
  ],
])('in a reply from %s each has their own words and date, and no more', async (_, type, body) => {
  expect(await lines(mail(body, type))).toEqual([
    `Ana Reyes ${SENT}: I paid it.`,
    'Ben Okoro 2025-02-28T16:10:00: I sent the bill.',
  ]);
});

test("a quotation that names no writer is not the sender's", async () => {
  expect(await lines(mail('> I broke it.\n\nI know.'))).toEqual([
    'undefined undefined: I broke it.',
    `Ana Reyes ${SENT}: I know.`,
  ]);
});

test.each(['P.S. Bob called.', 'I forgot the key.'])(
  '%j below a signature is read',
  async (late) => {
    const found = await lines(
      mail(`We met.\n\nRegards,\nAna\n\nWe make pots.\n\n${late}\n\nThis message is confidential.`),
    );
    expect(found).toEqual([`Ana Reyes ${SENT}: We met.`, `Ana Reyes ${SENT}: ${late}`]);
  },
);

test("Windows' apostrophe keeps its negation", async () => {
  const source = mail(
    'I didn=92t see Ren=E9e.',
    'text/plain; charset=windows-1252\nContent-Transfer-Encoding: quoted-printable',
  );
  expect(await lines(source)).toEqual([`Ana Reyes ${SENT}: I didn’t see Renée.`]);
});

test('each attachment is a document of its own, or a failure of its own', async () => {
  const part = (name: string, bytes: Buffer) =>
    `--b\nContent-Type: application/octet-stream; name="${name}"\nContent-Transfer-Encoding: base64\n\n${bytes.toString('base64')}\n`;
  const junk = Buffer.from('junk');
  const parts = [
    part('bad.pdf', junk),
    part('logo.png', junk),
    part('all.zip', junk),
    part('sale.xlsx', fixture('kinds/sale.xlsx')),
  ];
  const source = mail(`--b\n\nI attach it.\n${parts.join('')}--b--`, 'multipart/mixed; boundary=b');
  const blocks = await read(source, 'email', { file: 'a.eml' });
  expect(
    blocks.map(({ record, location, failure, continues }) => [
      location.file,
      failure?.code ?? record.text,
      continues,
    ]),
  ).toEqual([
    ['a.eml', 'I attach it.', undefined],
    ['a.eml/bad.pdf', 'BAD_FILE', undefined],
    ['a.eml/all.zip', 'UNKNOWN_FORMAT', undefined],
    ['a.eml/sale.xlsx', 'Ada sold Bob a loom.', undefined],
  ]);
});

test("a mailbox's messages are documents, and one that cannot be read costs no other", async () => {
  const bodies = [
    'We met.\n\n>From there we left.',
    '-----BEGIN PGP MESSAGE-----',
    'From now on we pay.',
  ];
  const box = bodies
    .map((body) => `From ana@example.org Tue Mar  4 09:12:00 2025\n${mail(body)}\n`)
    .join('');
  const blocks = await read(box, 'email');
  expect(
    blocks.map(({ record, location, failure, continues }) => [
      location.line,
      failure?.problem ?? record.text,
      !!continues,
    ]),
  ).toEqual([
    [1, 'We met.', false],
    [1, 'From there we left.', true],
    [11, 'the mail is encrypted', false],
    [19, 'From now on we pay.', false],
  ]);
});
