import { parsed, proposition } from '../../../../test/support/sentences.js';

const FOODS = 'onions leeks carrots beans apples pears herbs nuts figs beets'.split(' ');
const MANNERS = ['finely', 'quickly', 'gently'];

/** Ten records with a user's own roles, and no trees or frames. */
export const RECIPES = FOODS.map((food, index) => ({
  tokens: ['Chop', 'the', food, MANNERS[index % MANNERS.length], '.'],
  propositions: [
    {
      predicate: { token: 0 },
      arguments: [
        { role: 'Food', span: [1, 3] },
        { role: 'Manner', span: [3, 4] },
      ],
    },
  ],
}));

const sale = (food: string, frame: string, roles: string) =>
  parsed(
    `Ada/NNP/1/nsubj/Ada/PROPN sold/VBD/-/root/sell/VERB the/DT/3/det/the/DET ${food}/NNS/1/obj/${food}/NOUN`,
    proposition(frame, 1, roles),
  );

export const saleWith = (roles: string) => sale('figs', 'sell.01', roles);

export const SALES = FOODS.map((food) => sale(food, 'sell.01', 'ARG0:0-1 ARG1:2-4'));

export const FRAMENET_SALES = FOODS.map((food) => sale(food, 'Selling', 'Seller:0-1 Goods:2-4'));

export const SELLING_FRAME = `<frame name="Selling">
  <FE name="Seller" coreType="Core"/><FE name="Goods" coreType="Core"/>
  <lexUnit name="sell.v" POS="V"/>
</frame>`;

/** A network that trains in a moment. */
export const TINY = '--span-size 8 --frame-size 8 --role-size 8 --hidden-size 16';
