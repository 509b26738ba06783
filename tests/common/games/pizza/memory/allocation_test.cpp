#include "tests/common/games/pizza/ritual/ritual.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <new>

namespace {

std::size_t allocations = 0;

} // namespace

void* operator new(std::size_t size) {
    ++allocations;
    if (void* memory = std::malloc(size)) {
        return memory;
    }
    throw std::bad_alloc();
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations;
    return std::malloc(size);
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace chalkade::pizza {
namespace {

std::size_t allocations_in_step(Ritual& ritual) {
    const std::size_t before = allocations;
    ritual.pass(1);
    return allocations - before;
}

TEST(PizzaMemory, NoStepOfAWholeRunAllocates) {
    Ritual ritual({.mages = 4, .quiet = false});
    ASSERT_GT(allocations, 0U) << "the counter isn't in use";
    for (std::uint8_t ability = 0; ability < ability_count; ++ability) {
        ritual.grant(Ability{ability});
    }
    std::size_t total = 0;
    while (ritual.squad.in_run()) {
        for (std::int32_t slot = 0; slot < 4; ++slot) {
            ritual.life(slot).health = 5;
            ritual.hold(
                {.auto_aim = true, .dashes = static_cast<std::uint8_t>(ritual.world().step / 50)},
                slot);
        }
        total += allocations_in_step(ritual);
    }

    EXPECT_EQ(ritual.squad.phase, Phase::won);
    EXPECT_GT(ritual.world().upgrades, 3);
    EXPECT_EQ(total, 0U);
}

TEST(PizzaMemory, NoStepOfASwarmAllocates) {
    Ritual ritual({.quiet = false, .swarm = 1'000});
    ritual.hold({.across = 60, .auto_aim = true});

    for (int step = 0; step < 600; ++step) {
        ASSERT_EQ(allocations_in_step(ritual), 0U) << "step " << step;
    }
}

} // namespace
} // namespace chalkade::pizza
