// Calls the server.
import { state, update } from './state.js';

/** Why a call came to nothing: a cause that has a label, and the values for that label's gaps. */
export class Refusal extends Error {
  constructor(cause, values = []) {
    super(cause, { cause });
    this.values = values;
  }
}

async function call(url, options, silence) {
  update(state, { calls: state.calls + 1 });
  const answer = await fetch(url, options)
    .then(async (response) => ({ ok: response.ok, body: await response.json() }))
    .catch(() => null);
  update(state, { calls: state.calls - 1, offline: !answer });
  if (!answer) throw new Refusal(silence);
  if (!answer.ok) throw new Refusal(answer.body.cause, answer.body.values);
  return answer.body;
}

export const get = (path, parameters = {}) => call(`api/${path}?${new URLSearchParams(parameters)}`, {}, 'OFFLINE');

export const post = (path, body) =>
  call(`api/${path}`, { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) }, 'UNCONFIRMED');

/** A getter that answers null if it was called again meanwhile, so that a slow answer never replaces a newer one. */
export function latestOnly(path) {
  let calls = 0;
  return async (parameters) => {
    const mine = ++calls;
    const answer = await get(path, parameters).catch((refusal) => {
      if (mine === calls) throw refusal;
    });
    return mine === calls ? answer : null;
  };
}
