#include "server/secrets/secrets.hpp"

#include <sodium.h>

#include <array>
#include <stdexcept>

namespace chalkade::secrets {
namespace {

void start_sodium() {
    static const int status = sodium_init();
    if (status < 0) {
        throw std::runtime_error("The system gives no random numbers.");
    }
}

std::string hex_of(ByteView bytes) {
    std::string hex(2 * bytes.size() + 1, '\0');
    sodium_bin2hex(hex.data(), hex.size(), bytes.data(), bytes.size());
    hex.pop_back();
    return hex;
}

} // namespace

std::string random_hex(std::size_t bytes) {
    start_sodium();
    Bytes drawn(bytes);
    randombytes_buf(drawn.data(), drawn.size());
    return hex_of(drawn);
}

std::string digest(std::string_view data) {
    start_sodium();
    std::array<std::uint8_t, 32> hash{};
    crypto_generichash(hash.data(), hash.size(), as_bytes(data).data(), data.size(), nullptr, 0);
    return hex_of(hash);
}

Result<std::string> hash_password(std::string_view password) {
    start_sodium();
    std::array<char, crypto_pwhash_STRBYTES> hash{};
    if (crypto_pwhash_str_alg(hash.data(), password.data(), password.size(),
                              crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE,
                              crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE,
                              crypto_pwhash_ALG_ARGON2ID13) != 0) {
        return Error{"out_of_memory", "The server has too little free memory to keep a password."};
    }
    return std::string(hash.data());
}

bool password_matches(const std::string& hash, std::string_view password) {
    start_sodium();
    if (hash.empty()) {
        static_cast<void>(hash_password(password));
        return false;
    }
    return crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
}

std::uint64_t SystemSecrets::random() {
    start_sodium();
    std::uint64_t drawn = 0;
    randombytes_buf(&drawn, sizeof drawn);
    return drawn;
}

std::string SystemSecrets::digest(std::string_view token) {
    return secrets::digest(token);
}

} // namespace chalkade::secrets
