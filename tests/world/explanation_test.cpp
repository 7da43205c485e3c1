// Why a tick went as it did.
#include <cmath>

#include "world/game.hpp"

namespace gambol {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::IsEmpty;
using Kind = Explanation::Contact::Kind;

struct Explained : Game {
    explicit Explained(const CharacterSettings& character = {.moveset = *preset("modern")})
        : Game(character) {
        EXPECT_TRUE(world.explain(hero, true));
    }

    Explanation last() const { return *world.explanation(hero); }
    Explanation after(int ticks, const Input& input = {}) {
        run(ticks, input);
        return last();
    }
    std::vector<Verdict> verdicts() const {
        std::vector<Verdict> found;
        for (const Explanation::Candidate& candidate : last().candidates) found.push_back(candidate.verdict);
        return found;
    }
};

TEST(Explanation, IsOnlyOfATickThatItWasOnFor) {
    Game game;
    EXPECT_REFUSED(game.world.explain({}, true), "not in this world");
    EXPECT_REFUSED(game.world.explanation({}), "not in this world");
    game.run(1);
    ASSERT_ACCEPTED(game.world.explain(game.hero, true));
    EXPECT_REFUSED(game.world.explanation(game.hero), "not explained");
    game.run(1);
    ASSERT_ACCEPTED(game.world.explain(game.hero, false));
    ASSERT_ACCEPTED(game.world.explanation(game.hero));
    game.run(1, east);
    EXPECT_REFUSED(game.world.explanation(game.hero), "not explained");
    EXPECT_NEAR(game.feet().x, 0.1, 1e-6);
}

TEST(Explanation, GivesEachCandidatesVerdict) {
    using enum Verdict;
    Explained game;
    const Explanation first = game.after(1, {.crouch = true});
    EXPECT_EQ(first.state, "idle");
    EXPECT_EQ(first.priority, 10);
    EXPECT_THAT(first.candidates,
                ElementsAre(FieldsAre("jump", 40, no_press), FieldsAre("crouch", 20, started),
                            FieldsAre("slide", 5, outranked)));
    game.run(1, {.crouch = true});
    EXPECT_THAT(game.verdicts(), ElementsAre(no_press, running, outranked));
    game.run(1, {.jump = true, .crouch = true});
    EXPECT_THAT(game.verdicts(), ElementsAre(started, outranked, outranked));
    game.run(1);
    EXPECT_THAT(game.verdicts(), ElementsAre(running, outranked, outranked));
    while (game.report().state != "fall") game.run(1);
    ASSERT_ACCEPTED(game.world.enable_module(game.hero, "slide", false));
    game.run(1, {.jump = true});
    EXPECT_THAT(game.verdicts(), ElementsAre(not_yet, no, switched_off));
}

TEST(Explanation, GivesEverySwitchWithItsCause) {
    using enum Cause;
    Explained game;
    EXPECT_THAT(game.after(2).switches, IsEmpty());
    EXPECT_THAT(game.after(1, east).switches, ElementsAre(FieldsAre("idle", "run", handed_over)));
    EXPECT_THAT(game.after(1, {.jump = true}).switches, ElementsAre(FieldsAre("run", "jump", won)));
    while (game.report().state == "jump") game.run(1, east);
    EXPECT_THAT(game.last().switches, ElementsAre(FieldsAre("jump", "fall", fell_back)));
    while (!game.report().grounded) game.run(1, east);
    EXPECT_THAT(game.last().switches,
                ElementsAre(FieldsAre("fall", "idle", fell_back), FieldsAre("idle", "run", handed_over)));
    ASSERT_ACCEPTED(game.world.force_state(game.hero, "jump"));
    EXPECT_THAT(game.after(1).switches, ElementsAre(FieldsAre("run", "jump", forced)));
    EXPECT_THAT(game.last().candidates, IsEmpty());
}

TEST(Explanation, ContactsAreWhereTheBodyTouchesWithAnyUp) {
    for (const Quat& turn : {Quat{}, rotation_about(unit_z, 90), rotation_about(unit_x, 140)}) {
        const Vec3 origin{0, 50, 0};
        const auto at = [&](Vec3 local) { return origin + rotate(turn, local); };
        Explained game({.moveset = plain(), .position = origin, .up = rotate(turn, unit_y)});
        const Body floor = *game.world.add_body({*Mesh::box({9, 1, 9}), at({0, -0.5, 0}), turn});
        const Body rail = *game.world.add_body({*Mesh::box({1, 0.02, 9}), at({1.5, 1, 0}), turn});
        const Body roof = *game.world.add_body({*Mesh::box({9, 1, 9}), at({0, 2.5, 0}), turn});
        const auto expect = [&](const Explanation::Contact& contact, Kind kind, Body body, Vec3 point,
                                Vec3 normal) {
            EXPECT_EQ(contact.kind, kind);
            EXPECT_EQ(contact.touch.body, body);
            EXPECT_THAT(contact.point, is_near(at(point), 0.011));
            EXPECT_THAT(contact.touch.normal, is_near(rotate(turn, normal), 1e-3));
        };
        const Explanation pushing = game.after(40, east);
        ASSERT_EQ(pushing.contacts.size(), 2);
        expect(pushing.contacts[0], Kind::wall, rail, {1, 1, 0}, -unit_x);
        expect(pushing.contacts[1], Kind::ground, floor, {0.7, 0, 0}, unit_y);

        game.run(7, {.move = {-1, 0}});
        game.run(1);
        EXPECT_THAT(game.after(3, {.jump = true}).contacts, IsEmpty());
        const Explanation bump = game.after(1);
        ASSERT_EQ(bump.contacts.size(), 1);
        expect(bump.contacts[0], Kind::ceiling, roof, {0, 2, 0}, -unit_y);
    }
}

TEST(Explanation, PastALedgeTheGroundIsItsEdge) {
    Explained game({.moveset = plain(), .position = {-0.02, 3, 1}});
    game.add_block({-5, 0, -5}, {0, 3, 5});
    game.run(2);
    const Explanation held = game.after(1, east);
    EXPECT_NEAR(game.feet().x, 0.08, 1e-6);
    ASSERT_EQ(held.contacts.size(), 1);
    EXPECT_THAT(held.contacts[0].point, is_near({0, 3, 1}, 1e-5));
    ASSERT_ACCEPTED(game.world.shift_origin({10, 0, 0}));
    EXPECT_THAT(game.last().contacts[0].point, is_near({-10, 3, 1}, 1e-5));
}

TEST(Explanation, APredictionLeavesItAlone) {
    Explained game;
    game.run(1);
    game.run(1, {.jump = true});
    std::vector<Motion> path(120);
    ASSERT_ACCEPTED(game.world.predict(game.hero, path));
    EXPECT_TRUE(path.back().grounded);
    EXPECT_THAT(game.last().switches, ElementsAre(FieldsAre("idle", "jump", Cause::won)));
    EXPECT_THAT(game.last().contacts, IsEmpty());
}

FOR_EACH_PRESET(Explaining);

/// The switches lead from the state before to the state after, and each contact is within the body's reach.
void expect_consistent(const Explanation& tick, const Report& after, double radius) {
    std::string state = tick.state;
    for (const Explanation::Switch& each : tick.switches) EXPECT_EQ(std::exchange(state, each.to), each.from);
    EXPECT_EQ(state, after.state);
    EXPECT_EQ(std::ranges::count(tick.contacts, Kind::ground, &Explanation::Contact::kind),
              after.grounded ? 1 : 0);
    for (const Explanation::Contact& contact : tick.contacts) {
        const Vec3 point = to_local({after.position, after.frame}, contact.point);
        EXPECT_LT(length(horizontal(point)), radius + 0.4);
        EXPECT_NEAR(point.y, after.height / 2, after.height / 2 + 0.6);
    }
}

TEST_P(Explaining, ChangesNothingAndAddsUp) {
    Fair quiet(moveset(), 16);
    Fair told(moveset(), 16);
    // A body that lands on a steep face ends the tick leaning out from it, with its feet elsewhere.
    const bool leans = moveset().holds(*find_module("sonic_basics"));
    const double radius = moveset().body().radius + (leans ? moveset().body().height / 2 : 0);
    for (const Character character : told.characters) ASSERT_ACCEPTED(told.world.explain(character, true));
    for (int tick = 0; tick < 600 && !HasFailure(); ++tick) {
        quiet.run(1);
        told.run(1);
        ASSERT_EQ(told.world.hash(), quiet.world.hash());
        ASSERT_EQ(events_of(told.world), events_of(quiet.world));
        for (const Character character : told.characters)
            expect_consistent(*told.world.explanation(character), *told.world.report(character), radius);
    }
    EXPECT_EQ(saved(told.world), saved(quiet.world));
}

}  // namespace
}  // namespace gambol
