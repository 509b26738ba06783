#include "client/audio/score_index.hpp"

#include "client/audio/words.hpp"
#include "common/core/text.hpp"

namespace chalkade {

std::vector<std::string> score_names(std::string_view index_text, std::string_view folder) {
    const std::string prefix = folder.empty() ? "" : std::string(folder) + "/";
    std::vector<std::string> names;
    for (const std::string_view line : audio::split(index_text, "\n")) {
        const std::string_view name = trim(line);
        if (!name.empty() && name.substr(0, prefix.size()) == prefix) {
            names.emplace_back(name);
        }
    }
    return names;
}

std::string score_path(std::string_view name) {
    return "scores/" + std::string(name) + ".score";
}

} // namespace chalkade
