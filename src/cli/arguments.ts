import { Argument, InvalidArgumentError } from 'commander';
import { GAME_IDS, type GameId } from '../rules/games.ts';

export function gameArgument(games: readonly GameId[] = GAME_IDS): Argument {
  return new Argument('<game>', 'the game').choices(games);
}

export function wholeNumber(min: number, max: number): (value: string) => number {
  return (value) => {
    const number = Number(value);
    if (value.trim() !== '' && Number.isInteger(number) && number >= min && number <= max) return number;
    throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
  };
}

export function commaList(value: string): string[] {
  return value.split(',').map((item) => item.trim().toLowerCase());
}
