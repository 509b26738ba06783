#include "common/quiz/sitting.hpp"

#include "common/core/buffer.hpp"
#include "common/core/hash.hpp"
#include "schemas/quiz/save_generated.h"

namespace chalkade::quiz {
namespace {

constexpr StoredFormat save_format{"QZSV", 1, "save"};

} // namespace

Bytes encode_sitting(const Sitting& sitting) {
    stored::SaveT out;
    out.number = sitting.number;
    out.revealed = sitting.revealed;
    out.finished = sitting.finished;
    out.ticks_left = sitting.ticks_left;
    out.voided = sitting.voided;
    for (const Pupil& pupil : sitting.pupils) {
        stored::PupilT& kept = append(out.pupils);
        kept.no_clock = pupil.no_clock;
        kept.number = pupil.number;
        for (const Try& one : pupil.tries) {
            append(kept.tries) = {{}, one.given, one.right, one.points};
        }
    }
    return pack_stored(std::move(out), save_format);
}

Result<Sitting> decode_sitting(ByteView bytes) {
    const auto in = unpack_stored<stored::SaveT>(bytes, save_format);
    if (!in) {
        return in.error();
    }
    Sitting sitting{in->number, in->revealed, in->finished, in->ticks_left, in->voided};
    for (const auto& kept : in->pupils) {
        sitting.pupils.push_back({kept->no_clock, kept->number});
        for (const auto& one : kept->tries) {
            sitting.pupils.back().tries.push_back({one->given, one->right, one->points});
        }
        const auto questions = static_cast<std::int32_t>(kept->tries.size());
        if (kept->number < 1 || kept->number > questions + 1 || in->number > questions) {
            return save_format.damaged();
        }
    }
    return in->number < 0 ? Result<Sitting>(save_format.damaged()) : sitting;
}

std::uint64_t hash_of(const Sitting& sitting) {
    Hasher hash;
    hash.add(sitting.number).add(sitting.revealed).add(sitting.finished).add(sitting.ticks_left);
    for (const std::int32_t number : sitting.voided) {
        hash.add(number);
    }
    for (const Pupil& pupil : sitting.pupils) {
        hash.add(pupil.no_clock).add(pupil.number);
        for (const Try& one : pupil.tries) {
            hash.add(one.given).add(one.right).add(one.points);
        }
    }
    return hash.value();
}

} // namespace chalkade::quiz
