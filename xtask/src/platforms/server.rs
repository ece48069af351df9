//! Serves the site on loopback, with a script that sends the game's events back.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    path::{Path, PathBuf},
    thread,
};

const REPORTER: &str = "executor/web/tests/platforms.js";

/// Gives the port. It serves until the program ends.
pub fn serve(site: &Path, events: PathBuf) -> anyhow::Result<u16> {
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let port = listener.local_addr()?.port();
    // A copy, since a build may write the site anew meanwhile.
    let mut files = Files::new();
    for file in walkdir::WalkDir::new(site) {
        let file = file?;
        if file.file_type().is_file() {
            let name = file.path().strip_prefix(site)?.to_string_lossy();
            files.insert(format!("/{name}"), fs::read(file.path())?);
        }
    }
    let reporter = fs::read_to_string(crate::checkout()?.join(REPORTER))?;
    let page = fs::read_to_string(site.join("index.html"))?
        .replace("</head>", "<script src=\"reporter.js\"></script></head>");
    files.extend([("/index.html".into(), page.into()), ("/reporter.js".into(), reporter.into())]);
    thread::spawn(move || {
        let (files, events) = (&files, &events);
        thread::scope(|scope| {
            for stream in listener.incoming().flatten() {
                scope.spawn(move || answer(&stream, files, events));
            }
        })
    });
    Ok(port)
}

type Files = std::collections::HashMap<String, Vec<u8>>;

fn answer(mut stream: &TcpStream, files: &Files, events: &Path) -> io::Result<()> {
    let mut request = BufReader::new(stream);
    let head = request.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    let head: Vec<String> = head.collect();
    let path = head.first().and_then(|line| line.split([' ', '?']).nth(1)).unwrap_or_default();
    let body = if path == "/events" {
        let length = head.iter().find_map(|line| {
            line.to_lowercase().strip_prefix("content-length:")?.trim().parse().ok()
        });
        let mut lines = vec![0; length.unwrap_or_default()];
        request.read_exact(&mut lines)?;
        File::options().append(true).open(events)?.write_all(&lines)?;
        Some(&[][..])
    } else {
        files.get(path).map(Vec::as_slice)
    };
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        _ => "application/octet-stream",
    };
    let (status, body) = body.map_or(("404 Not Found", &[][..]), |body| ("200 OK", body));
    let head = format!(
        "HTTP/1.1 {status}\r\ncontent-type: {kind}\r\ncontent-length: {}\r\nconnection: close\r\n\r\n",
        body.len()
    );
    stream.write_all(head.as_bytes())?;
    stream.write_all(body)
}
