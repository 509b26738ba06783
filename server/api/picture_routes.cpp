#include "server/api/handlers.hpp"
#include "server/api/json.hpp"
#include "server/net/event_loop.hpp"

#include <nlohmann/json.hpp>

#include <map>
#include <memory>
#include <string>

namespace chalkade::api {
namespace {

/// One copy for all the responses that are sending a picture, however many of them stall. An id is
/// its picture's digest, and one thread serves them all.
std::shared_ptr<const std::string> shared_copy(const std::string& id,
                                               std::shared_ptr<const std::string> content) {
    thread_local std::map<std::string, std::weak_ptr<const std::string>> being_sent;
    std::erase_if(being_sent, [](const auto& entry) { return entry.second.expired(); });
    if (auto copy = being_sent[id].lock()) {
        return copy;
    }
    being_sent[id] = content;
    return content;
}

} // namespace

Reply upload_picture(const Call& call) {
    const Result<PreparedPicture> picture = prepare_picture(call.body);
    const Result<void> kept =
        picture
            ? call.services.pictures.keep({{picture->file.id, picture->content}}, net::wall_now())
            : picture.error();
    if (!kept) {
        return kept.error();
    }
    net::HttpResponse response = json_response(201, {{"picture", to_item(picture->file)}});
    response.headers["Location"] = "/pictures/" + picture->file.id;
    return response;
}

Reply show_picture(const Call& call) {
    Result<PictureFiles> found = call.services.pictures.find({call.argument});
    if (!found) {
        const bool missing = found.error().code == "no_such_picture";
        return missing ? Error{"not_found", "There is no such picture."} : found.error();
    }
    std::string& content = found->begin()->second;
    const std::string type = "image/" + std::string(picture_type_of(content));
    net::HttpResponse response = net::response_of(200, type, std::move(content));
    response.body = shared_copy(call.argument, response.body);
    response.headers["Cache-Control"] = "private, max-age=31536000, immutable";
    return response;
}

} // namespace chalkade::api
