// The program's calls to a web server. It starts one, and asks after it in later frames.

/** @typedef {{status: number, body: Uint8Array, control: AbortController}} Call */

const PENDING = 0;
const FAILED = -1;

/**
 * @param {Response} response
 * @param {number} most bytes
 */
async function bodyOf(response, most) {
    const reader = response.body?.getReader();
    const parts = [];
    for (let part, size = 0; (part = (await reader?.read())?.value); parts.push(part)) {
        if ((size += part.length) > most) throw new Error("the answer is too large");
    }
    return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/** @param {import("./program.js").Program} program */
export function callImports(program) {
    /** @type {Map<number, Call>} */
    const calls = new Map();
    let lastNumber = 0;
    return {
        /** @param {...number} args as host_start_call() has them */
        start(...args) {
            const [method, url, token, type] = args.slice(0, 4).map((at) => program.string(at));
            const [body, size, most] = args.slice(4);
            /** @type {Call} */
            const call = {
                status: PENDING,
                body: new Uint8Array(),
                control: new AbortController(),
            };
            fetch(url, {
                method,
                headers: {
                    ...(token && { authorization: `Bearer ${token}` }),
                    ...(type && { "content-type": type }),
                },
                body: type ? program.bytes(body, size).slice() : undefined,
                credentials: "omit",
                redirect: "error",
                signal: call.control.signal,
            })
                .then(async (response) => {
                    call.body = await bodyOf(response, most);
                    call.status = response.status;
                })
                .catch(() => (call.status = FAILED));
            calls.set(++lastNumber, call);
            return lastNumber;
        },
        status: (/** @type {number} */ number) => calls.get(number)?.status ?? FAILED,
        body: (/** @type {number} */ number) => program.answer(calls.get(number)?.body ?? ""),
        end(/** @type {number} */ number) {
            calls.get(number)?.control.abort();
            calls.delete(number);
        },
    };
}
