#pragma once

#include "client/platform/platform.hpp"
#include "client/shell/settings/preferences.hpp"

namespace chalkade {

/// The stored preferences, which other windows and tabs share.
class PreferenceStore {
public:
    static constexpr const char* record = "settings.json";

    explicit PreferenceStore(Storage& storage) : storage_(storage) {}

    /// Stores what has changed in `preferences`, and brings in what others have changed.
    void sync(Preferences& preferences);
    bool in_sync(const Preferences& preferences) const { return preferences == synced_; }
    /// Set when the record can't be read. It is left as it is then.
    const std::optional<Error>& problem() const { return problem_; }

private:
    Storage& storage_;
    Preferences synced_;
    std::optional<Error> problem_;
};

} // namespace chalkade
