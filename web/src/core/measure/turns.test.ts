import { expect, test } from 'vitest';
import { Random } from '#core/random.ts';
import { takeTurns } from './turns.ts';

async function turnsOf(seed, goesOn = () => true, { signal } = new AbortController()) {
  const turns = [];
  await takeTurns(
    ['a', 'b', 'c'],
    { repeats: 40, random: new Random(seed), signal },
    async ({ place, repeat }) => {
      turns.push([place, repeat]);
      return goesOn(place);
    },
  );
  return turns;
}

test('every place has one turn in each repeat, in an order that the seed decides', async () => {
  const turns = await turnsOf(7);
  const orders = Array.from({ length: 40 }, (_, repeat) => {
    const block = turns.slice(3 * repeat, 3 * repeat + 3);
    expect(block.toSorted()).toEqual(['a', 'b', 'c'].map((place) => [place, repeat]));
    return block.map(([place]) => place).join('');
  });
  expect(new Set(orders).size).toBe(6);
  expect(await turnsOf(7)).toEqual(turns);
  expect(await turnsOf(8)).not.toEqual(turns);
});

test('a place that fails gets no more turns, and cancelling ends them all', async () => {
  expect(await turnsOf(7, (place) => place !== 'b')).toHaveLength(40 + 1 + 40);
  const controller = new AbortController();
  expect(await turnsOf(7, () => !controller.abort(), controller)).toHaveLength(1);
});
