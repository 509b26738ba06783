#include "server/net/static_files.hpp"

#include "common/core/hash.hpp"
#include "common/core/text.hpp"
#include "server/files/files.hpp"
#include "server/net/log.hpp"

#include <algorithm>
#include <array>

namespace chalkade::net {
namespace {

bool stays_inside(std::string_view name) {
    constexpr std::string_view allowed =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-@/";
    return !name.empty() && name.find_first_not_of(allowed) == std::string_view::npos &&
           !name.starts_with('/') && !name.starts_with('.') &&
           name.find("/.") == std::string_view::npos;
}

std::string content_type(const std::filesystem::path& file) {
    static const std::map<std::string, std::string> types = {
        {".css", "text/css; charset=utf-8"},
        {".csv", "text/csv; charset=utf-8"},
        {".html", "text/html; charset=utf-8"},
        {".js", "text/javascript; charset=utf-8"},
        {".json", "application/json"},
        {".png", "image/png"},
        {".po", "text/plain; charset=utf-8"},
        {".svg", "image/svg+xml"},
        {".ttf", "font/ttf"},
        {".txt", "text/plain; charset=utf-8"},
        {".wasm", "application/wasm"},
        {".webmanifest", "application/manifest+json"},
        {".woff", "font/woff"},
        {".woff2", "font/woff2"},
    };
    const auto found = types.find(file.extension().string());
    return found == types.end() ? "application/octet-stream" : found->second;
}

struct Encoding {
    std::string_view name;
    std::string_view suffix;
};

/// The smallest first.
constexpr std::array<Encoding, 2> encodings = {{{"br", ".br"}, {"gzip", ".gz"}}};

/// Reads a lower-case Accept-Encoding, such as "gzip, br;q=0". Any weight but 0 accepts.
bool accepts(std::string_view list, std::string_view encoding) {
    bool any = false;
    while (!list.empty()) {
        const std::string_view item = list.substr(0, list.find(','));
        list.remove_prefix(std::min(item.size() + 1, list.size()));
        const std::string_view name = trim(item.substr(0, item.find(';')));
        const std::size_t weight = item.find("q=");
        const bool wanted = weight == std::string_view::npos ||
                            item.find_first_of("123456789", weight) != std::string_view::npos;
        if (name == encoding) {
            return wanted;
        }
        any = any || (name == "*" && wanted);
    }
    return any;
}

} // namespace

Result<HttpResponse> StaticFiles::respond(std::string_view name, const HttpRequest& request) {
    std::filesystem::path file = folder_ / name;
    if (!stays_inside(name) || !holds(file)) {
        return Error{"not_found", "There is no such file."};
    }
    HttpResponse response{.headers = {{"Content-Type", content_type(file)},
                                      {"Cache-Control", "no-cache"},
                                      {"Vary", "Accept-Encoding"}}};
    const std::string accepted = to_lower_ascii(request.header("accept-encoding"));
    for (const Encoding& encoding : encodings) {
        std::filesystem::path packed = file;
        packed += encoding.suffix;
        if (accepts(accepted, encoding.name) && holds(packed)) {
            response.headers["Content-Encoding"] = encoding.name;
            file = std::move(packed);
            break;
        }
    }

    const std::scoped_lock lock(mutex_);
    Known& known = known_[file.lexically_normal()];
    if (const Stamp stamp = stamp_of(file); stamp != known.stamp) {
        known = {stamp};
    }
    const auto has_it = [&] {
        return !known.tag.empty() &&
               request.header("if-none-match").find(known.tag) != std::string_view::npos;
    };
    if (!has_it()) {
        Result<std::shared_ptr<const std::string>> content = load(file, known);
        if (!content) {
            log::error(content.error().message);
            return Error{"internal_error", "The server can't read this file. Its log says why."};
        }
        response.body = std::move(*content);
    }
    response.headers["ETag"] = known.tag;
    if (has_it()) {
        response.status = 304;
        response.body = nullptr;
    }
    return response;
}

bool StaticFiles::holds(const std::filesystem::path& file) const {
    std::error_code ignored;
    const std::string inside = (std::filesystem::canonical(folder_, ignored) / "").string();
    const std::filesystem::path real = std::filesystem::canonical(file, ignored);
    return !inside.empty() && real.string().starts_with(inside) &&
           std::filesystem::is_regular_file(real, ignored);
}

StaticFiles::Stamp StaticFiles::stamp_of(const std::filesystem::path& file) {
    std::error_code ignored;
    return {std::filesystem::last_write_time(file, ignored),
            std::filesystem::file_size(file, ignored)};
}

Result<std::shared_ptr<const std::string>> StaticFiles::load(const std::filesystem::path& file,
                                                             Known& known) {
    if (auto in_use = known.content.lock()) {
        return in_use;
    }
    Result<std::string> read = read_file(file);
    if (!read) {
        return read.error();
    }
    auto content = std::make_shared<const std::string>(std::move(*read));
    known.content = content;
    if (known.tag.empty()) {
        known.tag = '"' + to_hex(Hasher().add(*content).value()) + '"';
    }
    return content;
}

} // namespace chalkade::net
