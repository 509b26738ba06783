#pragma once

#include "client/platform/question_files.hpp"
#include "client/platform/sdl/worker.hpp"

#include <filesystem>
#include <map>

namespace chalkade {

/// Reads question files with the server's importer, away from the frame loop.
class DiskQuestions final : public QuestionFiles {
public:
    /// `dropped` is empty unless a file was dropped on the window since the last frame.
    void begin_frame(const std::filesystem::path& dropped);
    void wait_until_opened();
    /// Of the open file; null if it has no such picture.
    const std::string* picture(const std::string& id) const;

    Folder list(const std::string& path) const override;
    void open(const std::string& path) override;
    void allow_drop() override;
    bool opening() const override { return waiting_ > 0; }
    std::shared_ptr<const OpenedQuestions> opened() const override { return opened_; }
    std::shared_ptr<const Bank> in_use() const override { return in_use_; }
    void close() override;

private:
    std::filesystem::path dropped_;
    int waiting_ = 0;
    std::shared_ptr<const OpenedQuestions> opened_;
    std::shared_ptr<const Bank> in_use_;
    std::map<std::string, std::string, std::less<>> pictures_;
    Worker worker_;
};

} // namespace chalkade
