#pragma once

#include "client/platform/documents.hpp"

#include <filesystem>

namespace chalkade {

/// The profile's `levels` folder, which is made at the first save.
class LevelFolder final : public Documents {
public:
    explicit LevelFolder(const std::filesystem::path& profile);

    /// Call it before each frame, with the path of a file dropped on the window, or an empty one.
    void begin_frame(const std::filesystem::path& dropped);

    std::string folder() const override { return folder_.string(); }
    Result<std::string> save(const std::string& name, std::string_view text,
                             IfTaken if_taken) override;
    std::vector<std::string> list() const override;
    void open(const std::string& name) override;
    std::optional<Document> take_opened() override;

private:
    std::filesystem::path folder_;
    std::filesystem::path opened_;
    std::filesystem::path dropped_;
};

} // namespace chalkade
