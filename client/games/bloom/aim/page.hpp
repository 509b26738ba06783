#pragma once

#include "client/games/bloom/aim/exercise.hpp"
#include "client/games/bloom/aim/formula_text.hpp"
#include "client/games/bloom/paint/slab.hpp"
#include "client/ui/widgets.hpp"

#include <string>

namespace chalkade::bloom::aim {

/// What the panel's parts are made from, and the look that they share. It lasts for one frame.
struct Page {
    Exercise& exercise;
    const Translator& tr;
    /// Of the panel's content.
    float width = 0;
    float text_scale = 1;
    /// On a phone, or under large text: what isn't needed for answering makes way.
    bool cramped = false;
    /// How far the question and the entry may grow and stay in sight together. Advice, which can
    /// be scrolled, grows by `text_scale`.
    float entry_scale = 1;

    float text_size() const { return cramped ? 17 : 20; }
    float formula_size() const { return cramped ? 22 : 28; }
    /// The size to ask for, so that it grows by `entry_scale`.
    float fitted(float size) const { return size * entry_scale / text_scale; }
    float gap() const { return cramped ? 5 : 10; }

    ui::Widget sentence(std::string words, Color ink = palette::outline) const;
    /// A sentence of the question.
    ui::Widget asking(std::string words) const;
    /// Its label is the formula in words, and its value the formula on one line.
    ui::Widget formula(std::string id, const Formula& shown, float size, float room,
                       TextAlign align = TextAlign::center) const;
    /// A tinted box with a sign in its margin.
    ui::Widget note(ui::Symbol sign, Color ink, ui::Widget content) const;
    /// What is left for a note's content.
    float note_width() const;
    ui::Widget button(std::string id, std::string label, ui::Action on_press, ui::Tone tone,
                      ui::Symbol sign) const;
    /// A table's cell, as wide as its neighbours.
    ui::Widget cell(std::string id, const Formula& shown, Color fill) const;
    /// Gives a cell a tick or a cross, if it has been judged.
    void mark(ui::Widget& cell, std::optional<bool> right) const;
};

/// The parts of the panel while a reply is being made.
struct Form {
    /// What is asked. It gives way and scrolls.
    ui::Widget question;
    ui::Widget entry;
    /// Whether the entry has its own button to commit with.
    bool commits = false;
};

Form given_form(const Page& page);
Form cards_form(const Page& page);
Form adjust_form(const Page& page);
/// For `table`, `write`, `coordinates` and `solve`.
Form typed_form(const Page& page);
/// The sentence that says what to type. A cramped form leaves it out, to be put under the keys.
ui::Widget typed_request(const Page& page);
ui::Widget keypad(const Page& page);
ui::Widget commit_button(const Page& page);

/// What went wrong in the latest try, and the help that the misses so far have brought.
ui::Widget advice_notes(const Page& page);
ui::Widget miss_review(const Page& page);
ui::Widget success_review(const Page& page);

} // namespace chalkade::bloom::aim
