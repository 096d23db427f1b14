//! Serves the page's files.

use alemungula_page as page;
use axum::{
    Router,
    http::{Extensions, HeaderMap, Method, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use tower_http::compression::{CompressionLayer, DefaultPredicate, Predicate};

use super::error::{ApiError, ApiResult};

/// Answers every request that no API route takes.
pub fn router() -> Router {
    Router::new().fallback(serve).layer(compression())
}

/// Compresses successful answers only, since `error::as_json` must be able to read the others.
pub fn compression() -> CompressionLayer<impl Predicate + Send + Sync + 'static> {
    let succeeded = |status: StatusCode, _, _: &HeaderMap, _: &Extensions| status.is_success();
    CompressionLayer::new().compress_when(DefaultPredicate::new().and(succeeded))
}

async fn serve(method: Method, uri: Uri, headers: HeaderMap) -> ApiResult<Response> {
    let path = uri.path().trim_start_matches('/');
    let section = path.split('/').next().unwrap_or_default();
    let missing = || ApiError::not_found(format_args!("there is nothing at {}", uri.path()));
    let is_person = section != "api"
        && headers
            .get(header::ACCEPT)
            .is_some_and(|kinds| kinds.as_bytes().starts_with(b"text/html"));

    let index = || page::file("index.html").ok_or_else(missing);
    let (status, file) = if let Some(file) = page::file(path) {
        (StatusCode::OK, file)
    } else if page::is_screen(path) {
        (StatusCode::OK, index()?)
    } else if is_person {
        // The page itself says that the link is wrong, and offers the way on.
        (StatusCode::NOT_FOUND, index()?)
    } else {
        return Err(missing());
    };
    if method != Method::GET && method != Method::HEAD {
        return Ok((StatusCode::METHOD_NOT_ALLOWED, [(header::ALLOW, "GET,HEAD")]).into_response());
    }
    Ok(send(status, file, &headers))
}

/// Browsers may keep a file but must ask before they use it, so an upgrade shows at once.
fn send(status: StatusCode, file: page::File, request: &HeaderMap) -> Response {
    let tag = format!("W/\"{}\"", &blake3::hash(&file.bytes).to_hex()[..16]);
    let unchanged = request.get(header::IF_NONE_MATCH).is_some_and(|known| *known == tag);
    let caching = [(header::ETAG, tag), (header::CACHE_CONTROL, "no-cache".to_owned())];
    if unchanged && status.is_success() {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    let kind = format!("{}; charset=utf-8", file.kind);
    (status, caching, [(header::CONTENT_TYPE, kind)], file.bytes).into_response()
}
