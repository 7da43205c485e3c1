// Live figures, which no frame waits for.
#include "model/gauge.hpp"

#include <gmock/gmock.h>

namespace gambol::playground {
namespace {

double jump_height(const Gauge& gauge) {
    return gauge.figures().value_or(Error{"no figures"})->moves.at(0).height;
}

TEST(Gauge, EndsOnTheLastOfManyEditsAndThenRests) {
    Gauge gauge;
    Moveset moveset = *preset("plain");
    gauge.follow(moveset);
    EXPECT_TRUE(gauge.is_behind());
    EXPECT_FALSE(gauge.figures());
    gauge.wait_for(moveset);
    EXPECT_NEAR(jump_height(gauge), 1.6, 0.001);

    for (int edit = 1; edit <= 100; ++edit) {
        ASSERT_TRUE(moveset.set("hop.speed", edit / 10.0));
        gauge.follow(moveset);
    }
    gauge.wait_for(moveset);
    EXPECT_NEAR(jump_height(gauge), 2.5, 0.001);
    gauge.follow(Moveset(moveset));
    EXPECT_FALSE(gauge.is_behind());
}

}  // namespace
}  // namespace gambol::playground
