// Whether an event happened, in both schemes. The expected values are model-labelled.
import { beforeAll, describe, expect, test } from '@jest/globals';
import { tableOf } from '@semrole/events';
import type { Labeller } from '@semrole/pipeline';
import { loadEnglish } from '../src/index.js';

let labeller: Labeller;
beforeAll(async () => {
  labeller = await loadEnglish();
});

const STANCES = [
  ['The company attempted to acquire its rival.', 'acquire', 'intended'],
  ['Halden agreed to sell its stake.', 'sell', 'intended'],
  ['I would like to cancel my order.', 'cancel', 'intended'],
  ['I would like to cancel my order.', 'like', 'fact'],
  ['Unless the tenant pays, the landlord may end the lease.', 'pay', 'conditional'],
  ['Unless the tenant pays, the landlord may end the lease.', 'end', 'possible'],
  ['Had the guard locked the door, nobody would have taken the cash.', 'lock', 'conditional'],
  ['Has the vendor shipped the parts?', 'ship', 'asked'],
  ['I asked if the hotel served dinner.', 'ask', 'fact'],
  ['I asked if the hotel served dinner.', 'serve', 'asked'],
  ['The manager allegedly forged the invoices.', 'forge', 'reported'],
  ['The company denied that it had bribed officials.', 'bribe', 'not reported'],
  ['It is unclear whether the firm paid the fine.', 'pay', 'possible'],
  ['The drug may not work in children.', 'work', 'not possible'],
  ['Employees may not disclose customer data.', 'disclose', 'not required'],
  ['The court banned the firm from selling the drug.', 'sell', 'not required'],
  ['Do not restart the server.', 'restart', 'not required'],
  ['She forgot to lock the safe.', 'lock', 'not fact'],
  ['She forgot that she had locked the safe.', 'lock', 'fact'],
  ['The team did not manage to restore the backup.', 'restore', 'not fact'],
  ['The team did not fail to restore the backup.', 'restore', 'fact'],
  ['The firm may have failed to pay its taxes.', 'pay', 'not possible'],
  ['The firm went on to buy three breweries.', 'buy', 'fact'],
  ['It took us four hours to restore the database.', 'restore', 'fact'],
  ['He took a taxi to catch the train.', 'catch', 'intended'],
  ['I am glad to have found this clinic.', 'find', 'fact'],
  ['We had to wait for two hours.', 'wait', 'fact'],
  ['The firm said that it had to cut jobs.', 'cut', 'required'],
  ['The council is about to close the library.', 'close', 'future'],
  ['The supplier shall replace any goods damaged in transit.', 'damage', 'conditional'],
  ['The board discussed selling the mill.', 'sell', 'possible'],
  ['The firm fears losing the contract.', 'lose', 'possible'],
  ['The idea of selling the mill angered the staff.', 'sell', 'possible'],
  ['The firm backed out of buying the mill.', 'buy', 'not fact'],
  ['The firm put off buying the mill.', 'buy', 'intended'],
  ['The plan calls for closing the plant.', 'close', 'required'],
  ['He stopped short of accusing the bank.', 'accuse', 'not fact'],
  ['The firm abandoned plans to buy the mill.', 'buy', 'not intended'],
  ['He pleaded not guilty to stealing the van.', 'steal', 'not reported'],
  ['He is on trial for stealing the van.', 'steal', 'reported'],
  ['He was acquitted of stealing the van.', 'steal', 'not reported'],
  ['He was jailed for stealing the van.', 'steal', 'fact'],
  ['He was falsely accused of stealing the van.', 'steal', 'not fact'],
  ['He dismissed claims that he took the money.', 'take', 'not reported'],
  ['It is not clear that the firm cut jobs.', 'cut', 'possible'],
  ['The minister ruled out a tax rise.', 'rise', 'not intended'],
  ['Failure to pay the rent ends the lease.', 'pay', 'not conditional'],
  ['It is forbidden to keep pets.', 'keep', 'not required'],
  ['Suppose the bank fails.', 'fail', 'conditional'],
  ['The goal is to cut costs.', 'cut', 'intended'],
  ['I will send a copy as soon as I get it.', 'get', 'future'],
  ['As long as you sign, nobody minds.', 'sign', 'conditional'],
  ['Take a spare just in case the tyre bursts.', 'burst', 'conditional'],
  ['I am moving to Leeds on Friday.', 'move', 'future'],
  ['I suggest that you compare the two offers.', 'compare', 'required'],
  ['If it rains, I think we will cancel.', 'think', 'fact'],
  ['If it rains, I think we will cancel.', 'cancel', 'conditional'],
  ['Even if the bank refuses, Norvik has bought the mill.', 'buy', 'fact'],
  ['Shares rose 3% to close at $40.', 'close', 'fact'],
  ['The two firms merged to form Halden.', 'form', 'fact'],
  ['The repair took two weeks to finish.', 'finish', 'fact'],
  ['The firm has had to cut jobs.', 'cut', 'fact'],
  ['We should fix a bug that is corrupting the logs.', 'corrupt', 'fact'],
  ['Norvik will sell the mill despite making a profit.', 'make', 'fact'],
  ['Every morning she would feed the hens.', 'feed', 'fact'],
  ['The firm was the first to sell it.', 'sell', 'fact'],
  ['It worries me that the bank lost the file.', 'lose', 'fact'],
  ['He has a habit of losing keys.', 'lose', 'fact'],
  ['By signing this form, you accept the terms.', 'sign', 'conditional'],
  ['By signing this form, you accept the terms.', 'accept', 'conditional'],
  ['By signing the form, she accepted the terms.', 'sign', 'fact'],
  ['The fee is due when the contract is signed.', 'sign', 'conditional'],
  ['The lease ends when the tenant dies.', 'die', 'conditional'],
  ['The lease ends when the tenant dies.', 'end', 'conditional'],
  ['The lease ended when the tenant died.', 'die', 'fact'],
  ['The roof leaks when it rains.', 'leak', 'fact'],
  ['The plan involves selling the mill.', 'sell', 'intended'],
  ['The job involves lifting boxes.', 'lift', 'fact'],
  ['One option is selling the mill.', 'sell', 'possible'],
  ['The option is costing us money.', 'cost', 'fact'],
  ['The builders are near finishing the roof.', 'finish', 'possible'],
  ['The board vetoed the merger.', 'merger', 'not fact'],
  ['The board did not reject the merger.', 'merger', 'possible'],
  ['The board rejected the offer.', 'offer', 'fact'],
  ['The regulator approved the sale of the mill.', 'sale', 'possible'],
  ['She could not help laughing.', 'laugh', 'fact'],
  ['If you cannot stop coughing, see a doctor.', 'cough', 'conditional'],
];

describe.each(['propbank', 'framenet'] as const)('in %s', (scheme) => {
  test.each(STANCES)('%s: "%s" is %s', async (text, lemma, wanted) => {
    const [{ tokens }] = labeller.labelText(text);
    const predicates = [tokens.findIndex((token) => token.lemma === lemma)];
    const record = labeller.labelTokens(tokens, { predicates, scheme });
    const { columns, rows } = tableOf([record], { lemma, rows: 'events' });
    const [factuality, negated] = ['factuality', 'negated'].map(
      (name) => rows[0][columns.indexOf(name)],
    );
    expect(`${negated ? 'not ' : ''}${factuality}`).toBe(wanted);
  });
});
