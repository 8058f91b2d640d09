//! The browser game's files.

use std::path::{Component, Path, PathBuf};

use axum::{
    Router,
    extract::{self, Request, State},
    http::{StatusCode, header::CACHE_CONTROL},
    response::{Html, IntoResponse, Response},
    routing::get,
};
use tokio::fs;
use tower_http::services::ServeFile;

/// The page asks no server unless its `index.html` names one. Here it is the one that served it.
const NO_SERVER: &str = r#"<meta name="headstring-server" content="""#;
const THIS_SERVER: &str = r#"<meta name="headstring-server" content="./""#;

const NO_PAGE: &str = "This is a Headstring server without the browser game.

To join a match, copy its whole link and press Ctrl+V in the desktop game.
To serve the browser game here, start the server with --page.
";

pub fn routes(folder: Option<PathBuf>) -> Router {
    let Some(folder) = folder else {
        return Router::new().route("/", get(NO_PAGE));
    };
    Router::new()
        .route("/", get(index))
        .route("/index.html", get(index))
        .route("/{*name}", get(file))
        .with_state(folder)
}

async fn index(State(folder): State<PathBuf>) -> Result<impl IntoResponse, StatusCode> {
    let html = fs::read_to_string(within(&folder, "index.html").await?).await;
    let html = html.map_err(|_| StatusCode::NOT_FOUND)?;
    let html = Html(html.replace(NO_SERVER, THIS_SERVER));
    Ok(([(CACHE_CONTROL, "no-cache")], html))
}

async fn file(
    State(folder): State<PathBuf>,
    extract::Path(name): extract::Path<String>,
    request: Request,
) -> Result<Response, StatusCode> {
    let mut file = ServeFile::new(within(&folder, &name).await?);
    let served = file.try_call(request).await;
    Ok(served.map_err(|_| StatusCode::NOT_FOUND)?.into_response())
}

/// The file of that name, unless it is hidden, or the name or a link leads out of the folder.
async fn within(folder: &Path, name: &str) -> Result<PathBuf, StatusCode> {
    let is_plain = |part| matches!(part, Component::Normal(part) if !part.as_encoded_bytes().starts_with(b"."));
    if Path::new(name).components().all(is_plain)
        && let Ok(folder) = fs::canonicalize(folder).await
        && let Ok(path) = fs::canonicalize(folder.join(name)).await
        && path.starts_with(folder)
        && fs::metadata(&path).await.is_ok_and(|it| it.is_file())
    {
        return Ok(path);
    }
    Err(StatusCode::NOT_FOUND)
}
