#pragma once

#include "client/platform/web/services.hpp"

namespace chalkade::page {

/// Hands everything but drawing on to the page.
class WebPlatform final : public Platform {
public:
    /// `start` is the page's first message.
    WebPlatform(std::unique_ptr<Gpu> gpu, const Json& start);

    void finish_download(Message loaded) { downloads_.finish(std::move(loaded)); }
    void send_samples(std::size_t count);
    /// Sends the mirror. Drawing a new screen and making its elements are both slow, so they get a
    /// frame each. After input it goes at once: only then may the page open a keyboard.
    void end_frame(bool had_input);

    Gpu& gpu() override { return *gpu_; }
    AssetSource& assets() override { return downloads_; }
    Storage& storage() override { return records_; }
    Speech& speech() override { return voice_; }
    Documents* documents() override { return &files_; }

    Result<Dialer> dialer(const SocketAddress& address) override;
    std::optional<std::string> home_server() const override { return origin_; }

    void start_audio(int sample_rate, int channels, AudioSource source) override;
    void stop_audio() override { audio_source_ = nullptr; }

    /// The mirror's text boxes are the editors.
    void edit_text(const std::optional<TextEntry>& /*entry*/) override {}
    bool wants_mirror() const override { return true; }
    void mirror(const AccessibleNode& root) override { newest_mirror_ = root; }

    void show_loading(float part) override;
    void keep_whereabouts(const Whereabouts& whereabouts) override;
    void ask_for_update() override;
    std::string key_name(Key key) const override;

    bool can_fill_screen() const override;
    bool full_screen() const override;
    void set_full_screen(bool on) override;
    bool can_quit() const override { return false; }
    void quit() override {}

    std::string language() const override { return language_; }
    std::uint64_t random_seed() override;

private:
    std::unique_ptr<Gpu> gpu_;
    std::string origin_;
    std::string language_;
    Downloads downloads_;
    Records records_;
    Voice voice_;
    PickedFiles files_;
    AudioSource audio_source_;
    std::optional<AccessibleNode> newest_mirror_;
    std::optional<AccessibleNode> due_mirror_;
};

} // namespace chalkade::page
