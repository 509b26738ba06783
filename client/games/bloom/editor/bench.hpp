#pragma once

#include "client/games/bloom/editor/draft.hpp"
#include "client/games/bloom/editor/survey.hpp"
#include "client/shell/game/stage.hpp"
#include "client/shell/game/workshop.hpp"
#include "common/games/bloom/scene.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace chalkade::bloom::editor {

enum class Popup : std::uint8_t { none, flaws, trial, kinds, files, name_taken, saved, trouble };

struct Trouble {
    std::string title;
    std::string message;
    /// An English sentence that names the field or the system's reason. It may be empty.
    std::string detail;
};

/// The draft, what is chosen to work on it, and all that the editor's buttons do.
class Bench {
public:
    /// Takes up the kept draft. One that can't be read is reported, and never written over.
    Bench(Stage& host, const Scene& seen);

    /// Takes a file that has come, and plays a slice of the trial.
    void update();

    const Level& level() const { return draft_.level(); }
    const Draft& draft() const { return draft_; }
    const Survey& survey() const { return survey_; }
    /// Grows with each change to the level.
    std::uint32_t revision() const { return revision_; }
    bool keeps_draft() const { return keeps_draft_; }

    /// These keep the draft at once. False if nothing differs.
    bool change(Level next, std::string_view stroke = {});
    void edit(const std::function<void(Level&)>& how);
    void end_stroke() { draft_.end_stroke(); }
    void undo();
    void redo();

    /// These two show the flaws instead, if there are any.
    void check();
    void play();
    bool can_play() const { return scene.camp.free_choice && !stage.pending(); }
    /// The trial of the level as it is now, if one has been begun.
    const std::optional<TrialReport>& trial() const { return trial_; }

    void save(Documents::IfTaken if_taken);
    void choose_file();
    void show_wave(std::size_t number);

    std::string tr(std::string_view key, Translator::Values values = {}) const {
        return stage.translator()(key, values);
    }

    Stage& stage;
    const Scene& scene;
    /// With none, nothing is kept, saved or checked.
    Workshop* const workshop;

    Tab tab = Tab::road;
    Terrain brush = Terrain::water;
    TowerKind tower = TowerKind::drop;
    /// Both are in range, or 0.
    std::size_t wave = 0;
    std::size_t group = 0;

    Popup popup = Popup::none;
    Trouble trouble;
    /// The kind that is picked goes to a new group, and not to the chosen one.
    bool adding_group = false;
    std::vector<std::string> files;
    std::string file_name;
    /// Stands still under reduced motion.
    float seconds = 0;

private:
    void take_up_draft();
    void follow_change();
    void open(const Document& document);
    void report(Trouble what);

    Draft draft_{starter_level()};
    Survey survey_;
    /// The level that `survey_` and `trial_` are about. A title changes neither.
    Level untitled_;
    std::optional<TrialReport> trial_;
    std::uint32_t revision_ = 0;
    bool keeps_draft_ = false;
};

} // namespace chalkade::bloom::editor
