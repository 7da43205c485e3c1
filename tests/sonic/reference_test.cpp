// Replays the traces of the games.
#include <gambol/level.hpp>

#include "sonic/sonic.hpp"
#include "support/reference.hpp"

namespace gambol {
namespace {

using namespace reference;

std::filesystem::path folder() { return GAMBOL_SOURCE_DIR "/tests/sonic/reference"; }

Hedgehog hedgehog_for(Fields start, const Moveset& moveset) {
    const Level level = *load_level(folder() / "levels" / start["level"]);
    return Hedgehog(moveset,
                    {vector_of(start["at"]), vector_of(start["velocity"]), start["state"],
                     std::stod(start["facing"]), *powers_named(start["grant"])},
                    {level.bodies.at(0)});
}

class SonicReference : public testing::TestWithParam<std::string> {};

TEST_P(SonicReference, MatchesOnEveryTick) {
    // In pixels. The traces go back to a curve along an axis, and the body here along its normal.
    constexpr double on_a_curve = 3;
    const Case expected = read_case(folder() / (GetParam() + ".csv"));
    const Moveset moveset = game(expected.start.at("preset"));
    Hedgehog hedgehog = hedgehog_for(expected.start, moveset);
    expect_match(expected, hedgehog, moveset, px, expected.start.contains("loose") ? on_a_curve : 0);
}

// It need not have the same preset as the trace, only the same as its twin.
TEST_P(SonicReference, MomentumIsWithinOnePercentOfSonic3) {
    const Case given = read_case(folder() / (GetParam() + ".csv"));
    const Script script = *load_script(given.path, game("sonic3"));
    Hedgehog side_on = hedgehog_for(given.start, game("sonic3")),
             free = hedgehog_for(given.start, game("momentum"));
    double travelled = 0;
    for (std::uint64_t tick = 1; tick <= given.rows.size(); ++tick) {
        const Vec3 last = side_on.feet();
        // Off a ceiling, a stick that is in the body's frame no longer means the same.
        if (side_on.run(1, script.at(tick)).up.y < 0) break;
        free.run(1, script.at(tick));
        travelled += length(side_on.feet() - last);
        ASSERT_LE(length(free.feet() - side_on.feet()), 0.01 * travelled + hair) << tick;
    }
}

INSTANTIATE_TEST_SUITE_P(, SonicReference, testing::ValuesIn(case_names(folder())),
                         [](const auto& test) { return test.param; });

TEST(SonicReferences, AreAllThere) { EXPECT_EQ(case_names(folder()).size(), 41); }

}  // namespace
}  // namespace gambol
