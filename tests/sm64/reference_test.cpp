// Replays the traces that were recorded from the game.
#include <gambol/level.hpp>

#include "sm64/sm64.hpp"
#include "support/reference.hpp"

namespace gambol {
namespace {

using namespace reference;

std::filesystem::path folder() { return GAMBOL_SOURCE_DIR "/tests/sm64/reference"; }

Player player_for(Fields start) {
    const Level level = *load_level(folder() / "levels" / start["level"]);
    return Player({start["state"], vector_of(start["at"]), vector_of(start["velocity"]),
                   std::stod(start["facing"]), *powers_named(start["grant"])},
                  {of(*surface_named(start["surface"]), level.bodies.at(0))});
}

class Sm64Reference : public testing::TestWithParam<std::string> {};

// The cases at a wall are allowed more, but do not need it.
TEST_P(Sm64Reference, MatchesOnEveryTick) {
    const Case expected = read_case(folder() / (GetParam() + ".csv"));
    Player player = player_for(expected.start);
    expect_match(expected, player, sm64(), cm);
}

INSTANTIATE_TEST_SUITE_P(, Sm64Reference, testing::ValuesIn(case_names(folder())),
                         [](const auto& test) { return test.param; });

TEST(Sm64References, AreAllThere) { EXPECT_EQ(case_names(folder()).size(), 47); }

}  // namespace
}  // namespace gambol
