// Asking the server. A refusal is thrown, as an Error with the server's `message` and any other details.

// The run's secret comes in the address that the command prints. Tabs share it, so an old one works after a restart.
const address = new URL(location);
if (address.searchParams.has("secret")) {
  localStorage.secret = address.searchParams.get("secret");
  address.searchParams.delete("secret");
  history.replaceState(null, "", address);
}

async function ask(url, options) {
  const response = await fetch(url, options).catch(() => {
    throw Object.assign(new Error("cheesepress didn't answer. Is it still running?"), { isUnanswered: true });
  });
  if (response.ok) return response.json();
  const details = await response.json().catch(() => ({ message: response.statusText }));
  throw Object.assign(new Error(), details, { status: response.status });
}

export const read = (url) => ask(url);

// `body` is a file, or anything that JSON can hold.
export const send = (url, body = {}) =>
  ask(url, { method: "POST", headers: { "X-Secret": localStorage.secret ?? "" }, body: body instanceof Blob ? body : JSON.stringify(body) });
