#include "common/core/text.hpp"
#include "server/api/handlers.hpp"
#include "server/api/json.hpp"
#include "server/api/known_devices.hpp"
#include "server/net/event_loop.hpp"
#include "server/net/log.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace chalkade::api {
namespace {

constexpr std::string_view cookie_name = "chalkade_sign_in";

void set_cookie(net::HttpResponse& response, const Visitor& visitor, std::string_view token,
                Millis lifetime) {
    response.headers["Set-Cookie"] =
        fmt::format("{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Strict{}", cookie_name, token,
                    lifetime / 1000, visitor.secure ? "; Secure" : "");
}

Json teacher_json(const store::Teacher& teacher) {
    return {{"name", teacher.name}, {"administrator", teacher.administrator}};
}

Reply welcome(int status, const Call& call, const Result<store::SignIn>& signed_in) {
    if (!signed_in) {
        return signed_in.error();
    }
    net::HttpResponse response =
        json_response(status, {{"teacher", teacher_json(signed_in->teacher)}});
    set_cookie(response, call.visitor, signed_in->token, store::sign_in_lifetime);
    return response;
}

using Form = std::map<std::string_view, std::string>;

/// A JSON object that has exactly these keys, each with a string.
Result<Form> parse_form(std::string_view body, std::initializer_list<std::string_view> keys) {
    const Result<Json> object = parse_object(body, keys);
    if (!object) {
        return object.error();
    }
    Form form;
    for (const std::string_view key : keys) {
        const Result<std::string> text = text_field(*object, std::string(key).c_str());
        if (!text) {
            return text.error();
        }
        form[key] = *text;
    }
    return form;
}

} // namespace

std::optional<std::string_view> bearer_token(const Call& call) {
    constexpr std::string_view scheme = "bearer ";
    const std::string_view authorization = call.request.header("authorization");
    if (!net::to_lower_ascii(authorization).starts_with(scheme)) {
        return std::nullopt;
    }
    return trim(authorization.substr(scheme.size()));
}

Result<std::optional<store::Teacher>> signed_in_teacher(const Call& call) {
    if (const std::optional<std::string_view> token = bearer_token(call)) {
        return call.services.accounts.find_by_api_token(*token);
    }
    return call.services.accounts.find_by_sign_in(call.request.cookie(cookie_name),
                                                  net::wall_now());
}

std::string name_signing_in(const Call& call) {
    const Result<Form> form = parse_form(call.body, {"name", "password"});
    return form ? form->at("name") : std::string();
}

Reply show_session(const Call& call) {
    const Result<std::optional<store::Teacher>> teacher = signed_in_teacher(call);
    const Result<bool> setup_needed = call.services.accounts.setup_needed();
    if (!teacher || !setup_needed) {
        return teacher ? setup_needed.error() : teacher.error();
    }
    net::HttpResponse response =
        json_response(200, {{"teacher", *teacher ? teacher_json(**teacher) : Json()},
                            {"setup_needed", *setup_needed}});
    if (*teacher) {
        mark_device(call, **teacher, response);
    }
    return response;
}

Reply set_up_account(const Call& call) {
    const Result<Form> form = parse_form(call.body, {"token", "name", "password"});
    if (!form) {
        return form.error();
    }
    const Result<store::SignIn> signed_in = call.services.accounts.set_up(
        form->at("token"), form->at("name"), form->at("password"), net::wall_now());
    if (signed_in) {
        log::info(fmt::format("Teacher {} set a password from {}.", signed_in->teacher.id,
                              call.visitor.address));
    }
    return welcome(201, call, signed_in);
}

Reply sign_in(const Call& call) {
    const Result<Form> form = parse_form(call.body, {"name", "password"});
    if (!form) {
        return form.error();
    }
    const Result<store::SignIn> signed_in =
        call.services.accounts.sign_in(form->at("name"), form->at("password"), net::wall_now());
    if (!signed_in) {
        // Not the name: people type their password into that field.
        log::warn(fmt::format("A sign-in from {} failed.", call.visitor.address));
    }
    return welcome(200, call, signed_in);
}

Reply sign_out(const Call& call) {
    const Result<void> done = call.services.accounts.sign_out(call.request.cookie(cookie_name));
    if (!done) {
        return done.error();
    }
    net::HttpResponse response{.status = 204};
    set_cookie(response, call.visitor, "", 0);
    return response;
}

} // namespace chalkade::api
