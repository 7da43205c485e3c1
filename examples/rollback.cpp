// Rollback: two peers exchange only their inputs, over a link that delays, loses and reorders packets.
// Each plays on at once with a guess at the other's input, and replays from a snapshot if it was wrong.
// To use it, keep Peer, and put your own game and socket in place of Game and Link.
#include <algorithm>
#include <array>
#include <cstdio>
#include <gambol/gambol.hpp>
#include <map>
#include <random>

namespace {

using gambol::Input;
using Tick = std::uint64_t;
using Inputs = std::array<Input, 2>;

void require(const gambol::Status& status) {
    if (!status) gambol::abort_with(status.error());
}

/// Both peers build it by the same calls. A tick may depend only on the world and the inputs: any other
/// state of the game's must be saved and restored along with the world.
struct Game {
    gambol::World world;
    std::array<gambol::Character, 2> players;

    Game() {
        add_box({24, 1, 24}, {0, -0.5, 0});
        for (const double side : {-10, 10}) {
            add_box({1, 40, 24}, {side, 20, 0});
            add_box({24, 40, 1}, {0, 20, side});
        }
        add_box({4, 0.25, 4}, {-5, 0.125, 0}, {.travel = {0, 1, 4}, .period = 5});
        add_box({6, 0.25, 6}, {5, 0.125, 4}, {.spin = 45});
        *world.add_object({.type = "spring", .position = {5, 0, -5}, .automatic = true});
        for (std::size_t player = 0; player < players.size(); ++player) {
            players[player] = *world.add_character({.moveset = *gambol::preset("odyssey"),
                                                    .position = {player == 0 ? -1.0 : 1.0, 0, 0},
                                                    .collides_with = gambol::all_layers});
            *world.add_camera(players[player]);
        }
    }

    void add_box(gambol::Vec3 size, gambol::Vec3 position, const gambol::Platform& platform = {}) {
        *world.add_body({.mesh = *gambol::Mesh::box(size), .position = position, .platform = platform});
    }

    void step(const Inputs& inputs) {
        // Every five seconds there is a new coin or enemy. A rollback takes it away again.
        if (const Tick turn = world.tick() / 300; world.tick() % 300 == 0) {
            *world.add_object({.type = turn % 4 == 3 ? "bounce_top" : "coin",
                               .position = gambol::direction(static_cast<double>(turn * 47)) * 7,
                               .automatic = true});
        }
        for (std::size_t player = 0; player < players.size(); ++player)
            require(world.set_input(players[player], inputs[player]));
        world.step();
    }
};

/// What came of a tick.
struct Outcome {
    std::uint64_t hash = 0;
    std::vector<gambol::Event> events;

    void read(const gambol::World& world) {
        hash = world.hash();
        events.assign(world.events().begin(), world.events().end());
    }
    bool operator==(const Outcome&) const = default;
};

/// Holds every input that the other peer has not acknowledged, so any one packet makes up for all before it.
struct Packet {
    Tick first = 0;
    std::vector<Input> inputs;
    Tick received = 0;  ///< How many of the other's inputs the sender has.
};

class Peer {
public:
    explicit Peer(std::size_t player) : own_(player), other_(1 - player) {}

    /// What to draw: the best guess at the present.
    const gambol::World& world() const { return game_.world; }
    int rollbacks() const { return rollbacks_; }

    /// False while the other peer is too far behind. The game then waits for it.
    bool can_play() const { return now() - std::min(settled_, acknowledged_) < most_ahead; }

    void play(const Input& input) {
        frame(now()).inputs[own_] = input;
        run_tick();
    }

    Packet packet() const {
        Packet packet{.first = acknowledged_, .inputs = {}, .received = received_};
        for (Tick tick = acknowledged_; tick < now(); ++tick)
            packet.inputs.push_back(frames_[tick % frames_.size()].inputs[own_]);
        return packet;
    }

    void receive(const Packet& packet) {
        acknowledged_ = std::max(acknowledged_, packet.received);
        for (; received_ >= packet.first && received_ - packet.first < packet.inputs.size(); ++received_) {
            latest_ = packet.inputs[received_ - packet.first];
            Input& used = frame(received_).inputs[other_];
            if (received_ < now() && used != latest_ && !first_wrong_) first_wrong_ = received_;
            used = latest_;
        }
    }

    /// Replays from the first wrong guess. Then it delivers each tick that no packet can change any more,
    /// once and in order, so no event comes twice and none is ever taken back.
    void settle(const std::function<void(const Outcome&)>& deliver) {
        if (first_wrong_) {
            const Tick present = now();
            require(game_.world.restore(frame(*first_wrong_).before));
            while (now() < present) run_tick();
            first_wrong_.reset();
            ++rollbacks_;
        }
        for (; settled_ < std::min(received_, now()); ++settled_) deliver(frame(settled_).outcome);
    }

private:
    /// The longest rollback, in ticks.
    static constexpr Tick most_ahead = 16;

    struct Frame {
        gambol::Snapshot before;
        Inputs inputs;
        Outcome outcome;
    };

    Tick now() const { return game_.world.tick(); }
    Frame& frame(Tick tick) { return frames_[tick % frames_.size()]; }

    void run_tick() {
        Frame& next = frame(now());
        if (now() >= received_) {
            next.inputs[other_] = latest_;  // The guess is that the other player holds still.
            game_.world.save(next.before);  // Only a guess can need undoing.
        }
        game_.step(next.inputs);
        next.outcome.read(game_.world);
    }

    Game game_;
    std::size_t own_, other_;
    std::array<Frame, 2 * most_ahead> frames_;  ///< The other peer may be as far ahead of this one, too.
    Input latest_;                              ///< Of the other player's.
    Tick received_ = 0, acknowledged_ = 0, settled_ = 0;
    std::optional<Tick> first_wrong_;
    int rollbacks_ = 0;
};

// ---- The rest stands in for a network and two players, and checks the outcome.

/// One way. A packet takes 2 to 9 frames, so they overtake each other. One in five is lost, and so is every
/// one for a second in each minute.
class Link {
public:
    explicit Link(unsigned seed) : random_(seed) {}

    void carry(const Peer& from, Peer& to, Tick frame) {
        if (random_() % 5 != 0 && frame % 3600 >= 60)
            flying_.emplace(frame + 2 + random_() % 8, from.packet());
        while (!flying_.empty() && flying_.begin()->first <= frame)
            to.receive(flying_.extract(flying_.begin()).mapped());
    }

private:
    std::minstd_rand random_;
    std::multimap<Tick, Packet> flying_;  ///< By the frame of arrival.
};

std::vector<Inputs> random_play(Tick ticks) {
    std::minstd_rand random(1);
    const auto axis = [&] { return static_cast<double>(random() % 201) / 100 - 1; };
    std::vector<Inputs> script;
    for (Inputs inputs; script.size() < ticks; script.push_back(inputs)) {
        for (Input& input : inputs) {
            if (random() % 15 != 0) continue;
            input = {.move = {axis(), axis()},
                     .look = {axis(), axis()},
                     .jump = random() % 3 == 0,
                     .crouch = random() % 8 == 0,
                     .action = random() % 8 == 0};
        }
    }
    return script;
}

}  // namespace

int main() {
    constexpr Tick ten_minutes = Tick{10} * 60 * 60;
    const std::vector<Inputs> script = random_play(ten_minutes);

    Game offline;
    std::vector<Outcome> expected(ten_minutes);
    std::ptrdiff_t coins = 0;
    for (Tick tick = 0; tick < ten_minutes; ++tick) {
        offline.step(script[tick]);
        expected[tick].read(offline.world);
        coins += std::ranges::count(expected[tick].events, gambol::events::collected, &gambol::Event::name);
    }

    std::array peers{Peer(0), Peer(1)};
    std::array links{Link(2), Link(3)};
    std::array<std::vector<Outcome>, 2> delivered;
    for (Tick frame = 0; frame < 2 * ten_minutes; ++frame) {
        for (const std::size_t player : {0U, 1U}) {
            Peer& peer = peers[player];
            peer.settle([&](const Outcome& outcome) { delivered[player].push_back(outcome); });
            const Tick tick = peer.world().tick();
            if (tick < ten_minutes && peer.can_play()) peer.play(script[tick][player]);
            links[player].carry(peer, peers[1 - player], frame);
        }
    }

    const bool agree = delivered[0] == expected && delivered[1] == expected;
    const int rollbacks = peers[0].rollbacks() + peers[1].rollbacks();
    std::printf("after %d rollbacks and %td coins, the peers %s with a game that had no network\n", rollbacks,
                coins, agree ? "agree on every hash and event" : "disagree");
    return agree && rollbacks > 1000 && coins > 10 ? 0 : 1;
}
