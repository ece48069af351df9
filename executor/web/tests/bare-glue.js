// Takes the place of the game's module, for tests of the page alone.

export default async function begin({ module_or_path }) {
  window.gameBytes = module_or_path.length;
}

/** Records and settings are sets of words here. One that begins with "?" cannot be read. */
export function merge(path, ...files) {
  const [base, ours, theirs] = files.map((bytes) => new TextDecoder().decode(bytes).split(" "));
  if (/(records\.json|settings\.toml)$/.test(path) && theirs[0] !== "?") {
    const kept = theirs.filter((word) => ours.includes(word) || !base.includes(word));
    const added = ours.filter((word) => !base.includes(word));
    return new TextEncoder().encode([...new Set([...kept, ...added])].join(" "));
  }
}

const textOf = (path) => new TextDecoder().decode(page.read(path));

export async function load() {
  window.write = (name, text) => page.write(`quarrel/${name}`, new TextEncoder().encode(text));
  window.mirror = () =>
    Object.fromEntries(page.paths().map((path) => [path.slice(8), textOf(path)]));
  window.mirrorAtLoad = mirror();
  return { run: () => document.body.insertAdjacentHTML("beforeend", "<canvas tabindex=0>") };
}
