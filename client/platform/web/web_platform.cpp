#include "client/platform/web/web_platform.hpp"

#include "client/platform/web/messages.hpp"

#include <utility>

namespace chalkade::page {

WebPlatform::WebPlatform(std::unique_ptr<Gpu> gpu, const Json& start)
    : gpu_(std::move(gpu)), origin_(start.at("origin")), language_(start.at("browserLanguage")) {}

Result<Dialer> WebPlatform::dialer(const SocketAddress& address) {
    return Dialer([path = address.path] { return dial(path); });
}

void WebPlatform::start_audio(int sample_rate, int channels, AudioSource source) {
    audio_source_ = std::move(source);
    tell({{"type", "start-audio"}, {"sampleRate", sample_rate}, {"channels", channels}});
}

void WebPlatform::send_samples(std::size_t count) {
    std::vector<float> samples(count);
    if (audio_source_) {
        audio_source_(samples);
    }
    tell({{"type", "samples"}},
         {reinterpret_cast<const std::uint8_t*>(samples.data()), count * sizeof(float)});
}

void WebPlatform::end_frame(bool had_input) {
    if (had_input && newest_mirror_) {
        due_mirror_ = std::exchange(newest_mirror_, std::nullopt);
    }
    if (due_mirror_) {
        std::string head = R"({"type":"mirror","root":)";
        describe(*due_mirror_, head);
        tell_text(head + "}");
    }
    due_mirror_ = std::exchange(newest_mirror_, std::nullopt);
}

void WebPlatform::show_loading(float part) {
    tell({{"type", "loading"}, {"part", part}});
}

void WebPlatform::keep_whereabouts(const Whereabouts& whereabouts) {
    const Json place{{"code", whereabouts.code},
                     {"name", whereabouts.name},
                     {"soloGame", whereabouts.solo_game},
                     {"level", whereabouts.level},
                     {"pass", whereabouts.pass}};
    tell({{"type", "whereabouts"}, {"place", place}});
}

void WebPlatform::ask_for_update() {
    tell({{"type", "update"}});
}

std::string WebPlatform::key_name(Key key) const {
    return ask({{"type", "key-name"}, {"key", key}}).head;
}

bool WebPlatform::can_fill_screen() const {
    return ask({{"type", "can-fill-screen"}}).head;
}

bool WebPlatform::full_screen() const {
    return ask({{"type", "fills-screen"}}).head;
}

void WebPlatform::set_full_screen(bool on) {
    tell({{"type", "fill-screen"}, {"on", on}});
}

std::uint64_t WebPlatform::random_seed() {
    const Json halves = ask({{"type", "random"}}).head;
    return halves.at(0).get<std::uint64_t>() << 32U | halves.at(1).get<std::uint64_t>();
}

} // namespace chalkade::page
