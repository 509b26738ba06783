#include "common/core/text.hpp"
#include "server/api/handlers.hpp"
#include "server/files/files.hpp"

#include <fmt/core.h>

namespace chalkade::api {
namespace {

constexpr std::string_view own_files_only = "default-src 'self'; object-src 'none'; "
                                            "base-uri 'none'; form-action 'self'; "
                                            "frame-ancestors 'none'";
constexpr std::string_view and_web_assembly = "; script-src 'self' 'wasm-unsafe-eval'";
/// In old browsers 'self' doesn't cover a WebSocket, and the check would blame the network.
constexpr std::string_view and_sockets = "; connect-src 'self' ws: wss:";

constexpr const char* not_built_page = R"html(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Chalkade</title>
<h1>This server has no game for browsers</h1>
<p>Tell your teacher. You can still join from the Chalkade app, with this server's address and the
room's code.</p>
<h1 lang="et">Selles serveris pole brauseri jaoks mängu</h1>
<p lang="et">Ütle õpetajale. Chalkade’i rakendusest saad ikka liituda: sisesta selle serveri aadress
ja toa kood.</p>
<hr>
<p>For whoever runs the server: the browser client wasn't built, or <code>share/chalkade/web</code>
wasn't copied with the program. <code>./dev build</code> makes it.</p>
</html>
)html";

Reply under_policy(Reply reply, std::string_view allowances = "") {
    if (reply) {
        reply->headers["Content-Security-Policy"] = fmt::format("{}{}", own_files_only, allowances);
        reply->headers["Referrer-Policy"] = "same-origin";
    }
    return reply;
}

Reply file_or_index(net::StaticFiles& files, const Call& call) {
    return files.respond(call.argument.empty() ? "index.html" : call.argument, call.request);
}

} // namespace

Result<std::string> client_build(const Pages& pages) {
    constexpr std::string_view allowed =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-";
    const Result<std::string> text = read_file(pages.client.folder() / "build.txt");
    const std::string_view build = text ? trim(*text) : "";
    if (build.empty() || build.find_first_not_of(allowed) != std::string_view::npos) {
        return Error{"client_not_built",
                     "The browser client is missing from share/chalkade/web, so pupils can join "
                     "only from the app. ./dev build makes it."};
    }
    return std::string(build);
}

Reply show_client_page(const Call& call) {
    Pages& pages = call.services.pages;
    Reply page = pages.client.respond("index.html", call.request);
    if (!client_build(pages) || (!page && page.error().code == "not_found")) {
        return under_policy(net::response_of(503, "text/html; charset=utf-8", not_built_page));
    }
    return under_policy(std::move(page), and_web_assembly);
}

Reply show_preview_page(const Call& call) {
    Reply page = show_client_page(call);
    if (page) {
        constexpr std::string_view unframed = "frame-ancestors 'none'";
        std::string& policy = page->headers["Content-Security-Policy"];
        policy.replace(policy.find(unframed), unframed.size(), "frame-ancestors 'self'");
    }
    return page;
}

Reply show_client_build(const Call& call) {
    const Result<std::string> build = client_build(call.services.pages);
    if (!build) {
        return build.error();
    }
    return net::response_of(200, "application/json", fmt::format(R"({{"build":"{}"}})", *build));
}

Reply show_client_file(const Call& call) {
    Pages& pages = call.services.pages;
    const Result<std::string> build = client_build(pages);
    if (!build || !call.argument.starts_with(*build + "/")) {
        return Error{"not_found", "This server has no such build of the client. Reload the page."};
    }
    Reply file = pages.client.respond("files" + call.argument.substr(build->size()), call.request);
    if (file) {
        file->headers["Cache-Control"] = "public, max-age=31536000, immutable";
    }
    return under_policy(std::move(file), and_web_assembly);
}

Reply show_check_file(const Call& call) {
    return under_policy(file_or_index(call.services.pages.check, call),
                        fmt::format("{}{}", and_web_assembly, and_sockets));
}

/// A page can't read why its WebSocket was refused, so it asks here: a POST carries Origin too.
Reply check_origin(const Call& call) {
    if (const Result<void> admitted = admit_pupil(call.services.trust, call.request); !admitted) {
        return admitted.error();
    }
    return net::HttpResponse{.status = 204};
}

Reply show_console_file(const Call& call) {
    return under_policy(file_or_index(call.services.pages.console, call));
}

Reply show_projector_file(const Call& call) {
    const std::string name = call.argument.empty() ? "index.html" : call.argument;
    return under_policy(call.services.pages.console.respond("projector/" + name, call.request));
}

} // namespace chalkade::api
