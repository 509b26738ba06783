#include "client/shell/settings/preference_store.hpp"

namespace chalkade {

void PreferenceStore::sync(Preferences& preferences) {
    const Result<Bytes> bytes = storage_.read(record);
    const Result<Preferences> stored = bytes ? decode_preferences(as_text(*bytes)) : bytes.error();
    const bool unreadable = !stored && stored.error().code != "file_missing";
    problem_ = unreadable ? std::optional(stored.error()) : std::nullopt;
    if (problem_ && problem_->code == "file_too_new") {
        problem_->code = "settings_too_new";
    }
    if (stored) {
        preferences = merged(synced_, preferences, *stored);
    }
    if (!unreadable && preferences != (stored ? *stored : Preferences())) {
        storage_.write(record, as_bytes(encode_preferences(preferences)));
    }
    synced_ = preferences;
}

} // namespace chalkade
