#pragma once

#include "common/core/result.hpp"
#include "server/host/services.hpp"

#include <cstddef>
#include <string>
#include <string_view>

/// Tokens and passwords, on libsodium. Safe on any thread.
namespace chalkade::secrets {

/// Lower-case hexadecimal, two digits a byte.
std::string random_hex(std::size_t bytes);

/// BLAKE2b-256 in hexadecimal. Digests are stored, so the function can never change.
std::string digest(std::string_view data);

/// Argon2id, which takes 64 MB while it runs. The result holds its own salt and costs.
Result<std::string> hash_password(std::string_view password);

/// An empty `hash` matches nothing, and takes as long to say so as a real one.
bool password_matches(const std::string& hash, std::string_view password);

class SystemSecrets final : public Secrets {
public:
    std::uint64_t random() override;
    std::string digest(std::string_view token) override;
};

} // namespace chalkade::secrets
