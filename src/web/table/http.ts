import type { Fact } from "../../dice/fact.ts";
import { refuse } from "../../dice/input-error.ts";
import "../../text/words/app/table.ts";
import "../../text/words/table.ts";

/** Asks the server that served this page. Its refusal, or its silence, is thrown as an `InputError`. */
export async function call<T>(token: string, method: string, path: string, body?: string): Promise<T> {
  const answered = await fetch(path, { method, body, headers: { Authorization: `Bearer ${token}` } })
    .then((response): Promise<T & { error?: Fact }> => response.json())
    .catch(() => refuse({ tag: "table.unreachable" }));
  return answered.error ? refuse(answered.error) : answered;
}
