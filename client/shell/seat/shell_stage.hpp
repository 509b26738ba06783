#pragma once

#include "client/shell/question/question_panel.hpp"
#include "client/shell/shell.hpp"

namespace chalkade {

/// The half of a stage that the shell provides, wherever its questions and rows come from.
class ShellStage : public Stage {
public:
    explicit ShellStage(Shell& shell) : shell_(shell), panel_(*this, shell.platform.speech()) {}

    Rect screen() const override { return shell_.screen; }
    float text_scale() const override { return shell_.text_scale(); }
    bool reduced_motion() const override { return shell_.preferences.reduced_motion; }
    const Translator& translator() const override { return shell_.translator(); }
    QuestionPanel& questions() override { return panel_; }
    std::optional<Rect> rect_of(std::string_view widget_id) const override {
        return shell_.tree.rect_of(widget_id);
    }
    bool by_touch() const override { return shell_.by_touch; }
    /// Under a finger the answers' keys have no names: a small "2" beside "3" only misleads.
    std::string key_name(Key usual) const override {
        if (shell_.by_touch && usual >= Key::digit_1 && usual <= Key::digit_9) {
            return {};
        }
        return shell_.key_name(shell_.keys.key_for(usual, room().game));
    }

    void play_sound(std::string_view name) override { shell_.play(name); }
    void play_music(std::string_view name) override { shell_.sounds.mixer().play_music(name); }
    void burst(const Burst& burst) override { shell_.burst(burst); }
    void toast(std::string message) override { shell_.toast(std::move(message)); }
    void open_settings() override { shell_.settings_open = true; }
    void enlarge(const std::string& picture) override { shell_.enlarged = picture; }

protected:
    Shell& shell() const { return shell_; }

private:
    Shell& shell_;
    QuestionPanel panel_;
};

} // namespace chalkade
