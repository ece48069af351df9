// `cargo xtask platforms` adds this to the page. It tells the server what the page and game do.

{
  let sending = Promise.resolve();
  /** One at a time, so that they arrive in order. */
  const send = (line) => {
    sending = sending.then(() => fetch("events", { method: "POST", body: `${line}\n` }));
  };
  const report = (event, fields) => send(JSON.stringify({ event, ...fields }));

  for (const level of ["log", "warn", "error"]) {
    console[level] = (...words) => {
      const text = words.join(" ");
      return text.startsWith('{"t"') ? send(text) : report(level, { text });
    };
  }

  function onLoaded() {
    const { openedFile } = page;
    // The game says on every tick whether a menu is open.
    page.openedFile = (isInMenu) => {
      if (isInMenu) {
        page.openedFile = openedFile;
        report("menu");
      }
      return openedFile(isInMenu);
    };
    report("loaded", { ratio: devicePixelRatio });
  }

  const text = (id) => document.getElementById(id).textContent;
  const signs = new Map([
    ["start", onLoaded],
    ["reload", () => report("failure", { message: `${text("status")} ${text("detail")}` })],
  ]);
  setInterval(() => {
    for (const [id, announce] of signs) {
      if (document.getElementById(id)?.hidden === false) {
        signs.delete(id);
        announce();
      }
    }
  }, 100);
}
