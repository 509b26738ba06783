#pragma once

#include "client/platform/documents.hpp"
#include "client/platform/platform.hpp"
#include "client/platform/web/bridge.hpp"

#include <map>

namespace chalkade::page {

class Downloads final : public AssetSource {
public:
    void load_bytes(const std::string& path, std::function<void(Result<Bytes>)> done) override;
    void load_image(const std::string& path, std::function<void(Result<Image>)> done) override;
    float part_loaded(const std::string& path) const override;
    void finish(Message loaded);

private:
    void load(const char* type, const std::string& path, std::function<void(Message)> done);

    int last_id_ = 0;
    std::map<int, std::function<void(Message)>> awaited_;
};

class Records final : public Storage {
public:
    Result<Bytes> read(const std::string& name) override;
    void write(const std::string& name, ByteView content) override;
    std::optional<Error> take_failure() override;
    Kind kind() const override { return Kind::browser; }
    std::string place_of(const std::string& name) const override { return name; }

private:
    std::optional<Error> failure_;
};

class PickedFiles final : public Documents {
public:
    std::string folder() const override { return {}; }
    Result<std::string> save(const std::string& name, std::string_view text,
                             IfTaken if_taken) override;
    void pick() override;
    std::optional<Document> take_opened() override;
};

class Voice final : public Speech {
public:
    bool available() const override;
    void say(const std::vector<std::string>& phrases, std::string_view language) override;
    void hush() override;
};

/// Connects to `path` on the page's own origin.
std::unique_ptr<Channel> dial(const std::string& path);

} // namespace chalkade::page
