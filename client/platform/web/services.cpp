#include "client/platform/web/services.hpp"

#include <utility>

namespace chalkade::page {
namespace {

std::optional<Error> error_in(const Json& head) {
    if (!head.contains("error")) {
        return std::nullopt;
    }
    return Error{head.at("error").at("code"), head.at("error").at("message")};
}

class Socket final : public Channel {
public:
    explicit Socket(const std::string& path) : id_(ask({{"type", "dial"}, {"path", path}}).head) {}
    ~Socket() override { tell(about("hang-up")); }

    State state() const override {
        const std::string state = ask(about("socket-state")).head;
        if (state == "connecting") {
            return State::connecting;
        }
        return state == "open" ? State::open : State::closed;
    }

    void send(Bytes message) override { tell(about("send"), message); }

    std::optional<Bytes> receive() override {
        Message reply = ask(about("receive"));
        return reply.head.get<bool>() ? std::optional(std::move(reply.body)) : std::nullopt;
    }

private:
    Json about(const char* type) const { return {{"type", type}, {"id", id_}}; }

    int id_;
};

} // namespace

void Downloads::load(const char* type, const std::string& path, std::function<void(Message)> done) {
    awaited_[++last_id_] = std::move(done);
    tell({{"type", type}, {"id", last_id_}, {"path", path}});
}

void Downloads::load_bytes(const std::string& path, std::function<void(Result<Bytes>)> done) {
    load("load-bytes", path, [done = std::move(done)](Message file) {
        const std::optional<Error> error = error_in(file.head);
        done(error ? Result<Bytes>(*error) : std::move(file.body));
    });
}

void Downloads::load_image(const std::string& path, std::function<void(Result<Image>)> done) {
    load("load-image", path, [done = std::move(done)](Message file) {
        const std::optional<Error> error = error_in(file.head);
        done(error ? Result<Image>(*error)
                   : Image{file.head.at("width"), file.head.at("height"), std::move(file.body)});
    });
}

float Downloads::part_loaded(const std::string& path) const {
    return ask({{"type", "part-loaded"}, {"path", path}}).head;
}

void Downloads::finish(Message loaded) {
    const auto waiting = awaited_.extract(loaded.head.at("id").get<int>());
    waiting.mapped()(std::move(loaded));
}

Result<Bytes> Records::read(const std::string& name) {
    Message reply = ask({{"type", "read"}, {"name", name}});
    const std::optional<Error> error = error_in(reply.head);
    return error ? Result<Bytes>(*error) : std::move(reply.body);
}

void Records::write(const std::string& name, ByteView content) {
    if (auto error = error_in(ask({{"type", "write"}, {"name", name}}, content).head)) {
        failure_ = std::move(error);
    }
}

std::optional<Error> Records::take_failure() {
    return std::exchange(failure_, std::nullopt);
}

Result<std::string> PickedFiles::save(const std::string& name, std::string_view text,
                                      IfTaken /*if_taken*/) {
    tell({{"type", "save-file"}, {"name", name}}, as_bytes(text));
    return name;
}

void PickedFiles::pick() {
    tell({{"type", "pick-file"}});
}

std::optional<Document> PickedFiles::take_opened() {
    const Message file = ask({{"type", "take-file"}, {"mostBytes", most_bytes}});
    if (file.head.is_null()) {
        return std::nullopt;
    }
    const std::optional<Error> error = error_in(file.head);
    return Document{file.head.at("name").get<std::string>(),
                    error ? Result<std::string>(*error) : std::string(as_text(file.body))};
}

bool Voice::available() const {
    return ask({{"type", "can-speak"}}).head;
}

void Voice::say(const std::vector<std::string>& phrases, std::string_view language) {
    tell({{"type", "say"}, {"phrases", phrases}, {"language", language}});
}

void Voice::hush() {
    tell({{"type", "hush"}});
}

std::unique_ptr<Channel> dial(const std::string& path) {
    return std::make_unique<Socket>(path);
}

} // namespace chalkade::page
