import { useState } from 'react';

/**
 * A value that the server decides. A choice shows at once, and stands until the server confirms it or
 * answers with a `problem`, so that a control does not jump back for the length of a round trip.
 */
export function useChoice<Value>(
  confirmed: Value,
  problem: string | undefined,
  send: (value: Value) => void,
): [shown: Value, choose: (value: Value) => void] {
  const [asked, setAsked] = useState<{ value: Value }>();
  if (asked && (problem !== undefined || isSame(asked.value, confirmed))) setAsked(undefined);
  const shown = asked ? asked.value : confirmed;
  const choose = (value: Value): void => {
    if (isSame(value, shown)) return;
    send(value);
    setAsked({ value });
  };
  return [shown, choose];
}

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
