#include "tests/rig/known_pupil.hpp"

#include "common/wire/messages.hpp"

#include <utility>

namespace chalkade::test {
namespace {

class KnownChannel final : public Channel {
public:
    KnownChannel(Credentials credentials, std::unique_ptr<Channel> inner)
        : credentials_(std::move(credentials)), inner_(std::move(inner)) {}

    State state() const override { return inner_->state(); }
    std::optional<Bytes> receive() override { return inner_->receive(); }
    void send(Bytes bytes) override {
        std::optional<message::FromClient> said = message::decode_from_client(bytes);
        if (auto* hello = said ? std::get_if<message::Hello>(&*said) : nullptr) {
            hello->token = hello->token.empty() ? credentials_.token : hello->token;
            hello->pass = credentials_.pass;
            bytes = message::encode(*said);
        }
        inner_->send(std::move(bytes));
    }

private:
    Credentials credentials_;
    std::unique_ptr<Channel> inner_;
};

} // namespace

Dialer showing(Credentials credentials, Dialer dialer) {
    return [credentials = std::move(credentials), dialer = std::move(dialer)] {
        return std::make_unique<KnownChannel>(credentials, dialer());
    };
}

} // namespace chalkade::test
