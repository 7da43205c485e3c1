// Puts the hazard scenes in Rapier. Node holds its worlds and the adapter, and answers over a pair of pipes.
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "hazards/rig/engine.hpp"

namespace gambol::hazards {
namespace {

/// A message is its length and then that many doubles. hazards.js lists what each holds.
using Message = std::vector<double>;
enum class Request : std::uint8_t { create, add, move, free, find_bodies, find_triangles };

void require(bool holds, const char* fault) {
    if (holds) return;
    std::cerr << "rapier_hazards: " << fault << '\n';
    std::_Exit(EXIT_FAILURE);
}

class Node {
public:
    Node() {
        std::array<int, 2> down{}, up{};
        require(pipe(down.data()) == 0 && pipe(up.data()) == 0, "could not make pipes");
        posix_spawn_file_actions_t actions;
        posix_spawn_file_actions_init(&actions);
        posix_spawn_file_actions_adddup2(&actions, down[0], STDIN_FILENO);
        posix_spawn_file_actions_adddup2(&actions, up[1], STDOUT_FILENO);
        for (const int end : {down[0], down[1], up[0], up[1]})
            posix_spawn_file_actions_addclose(&actions, end);
        std::string program = "node",
                    script = GAMBOL_SOURCE_DIR "/bindings/javascript/tests/rapier/hazards.js";
        const std::array<char*, 3> arguments{program.data(), script.data(), nullptr};
        require(posix_spawnp(&process_, program.c_str(), &actions, nullptr, arguments.data(), environ) == 0,
                "could not start node");
        posix_spawn_file_actions_destroy(&actions);
        close(down[0]);
        close(up[1]);
        requests_ = fdopen(down[1], "w");
        answers_ = fdopen(up[0], "r");
    }
    Node(const Node&) = delete;
    Node& operator=(const Node&) = delete;
    ~Node() {
        for (std::FILE* end : {requests_, answers_}) require(std::fclose(end) == 0, "node has ended");
        waitpid(process_, nullptr, 0);
    }

    void tell(const Message& request) {
        const auto length = static_cast<double>(request.size());
        require(std::fwrite(&length, sizeof length, 1, requests_) == 1 &&
                    std::fwrite(request.data(), sizeof length, request.size(), requests_) == request.size(),
                "node has ended");
    }

    Message ask(const Message& request) {
        tell(request);
        double length = 0;
        require(std::fflush(requests_) == 0 && std::fread(&length, sizeof length, 1, answers_) == 1,
                "node gave no answer");
        Message answer(static_cast<std::size_t>(length));
        require(std::fread(answer.data(), sizeof length, answer.size(), answers_) == answer.size(),
                "node gave half an answer");
        return answer;
    }

private:
    pid_t process_ = 0;
    std::FILE* requests_ = nullptr;
    std::FILE* answers_ = nullptr;
};

Node& node() {
    static Node started;
    return started;
}

void put(Message& message, double number) { message.push_back(number); }
void put(Message& message, Vec3 a) { message.insert(message.end(), {a.x, a.y, a.z}); }
void put(Message& message, Quat a) { message.insert(message.end(), {a.x, a.y, a.z, a.w}); }

struct Reader {
    Message message;
    std::size_t place = 0;

    bool has_more() const { return place < message.size(); }
    double number() { return message.at(place++); }
    std::uint32_t word() { return static_cast<std::uint32_t>(number()); }
    Vec3 vector() { return {number(), number(), number()}; }

    HostBody body() {
        return {.id = {word(), word()},
                .pose = {vector(), {number(), number(), number(), number()}},
                .bounds = {vector(), vector()},
                .stamp = word(),
                .layers = word(),
                .label = {.one_way = word() != 0},
                .mass = number()};
    }

    HostTriangle triangle() {
        HostTriangle triangle{.face = word()};
        for (float& figure : triangle.corners) figure = static_cast<float>(number());
        return triangle;
    }
};

bool is_below(Vec3 a, Vec3 b) { return a.x <= b.x && a.y <= b.y && a.z <= b.z; }

/// A trip through the pipes costs many ticks. So a question is widened, and its answer serves all that lie
/// within it, unless GAMBOL_EVERY_QUESTION is set.
template <class Item>
struct Answer {
    std::optional<Box> box;
    std::vector<Item> items;

    /// The box to ask about, if the items will not do.
    std::optional<Box> renew(const Box& wanted) {
        static const bool asks_all = std::getenv("GAMBOL_EVERY_QUESTION") != nullptr;
        constexpr Vec3 margin{1, 1, 1};
        if (box && is_below(box->low, wanted.low) && is_below(wanted.high, box->high)) return {};
        items.clear();
        if (asks_all) return wanted;
        return box = Box{wanted.low - margin, wanted.high + margin};
    }
};

/// One of Node's Rapier worlds.
class Scene final : public HostWorld {
public:
    explicit Scene(std::span<const BodySettings> bodies) : given_(bodies.begin(), bodies.end()) {
        node().tell(message(Request::create));
        for (const BodySettings& body : bodies) {
            Message request = message(Request::add, body.position, body.rotation, body.label.one_way ? 1 : 0);
            for (std::uint32_t face = 0; face < body.mesh.triangle_count(); ++face) {
                for (const Vec3 corner : body.mesh.triangle(face)) put(request, corner);
            }
            node().tell(request);
        }
    }
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    ~Scene() override { node().tell(message(Request::free)); }

    bool holds(std::span<const BodySettings> bodies) const {
        return std::ranges::equal(given_, bodies, [](const BodySettings& a, const BodySettings& b) {
            return a.mesh.tree() == b.mesh.tree() && a.position == b.position && a.rotation == b.rotation &&
                   a.label == b.label;
        });
    }

    void move(std::size_t body, const Pose& pose) {
        node().tell(message(Request::move, pose.position, pose.rotation, static_cast<double>(body)));
        given_[body].position = pose.position;
        given_[body].rotation = pose.rotation;
        bodies_.box.reset();
    }

    void find_bodies(const Box& box, Sink<HostBody>& sink) const override {
        if (const std::optional<Box> wider = bodies_.renew(box)) {
            for (Reader answer{node().ask(message(Request::find_bodies, wider->low, wider->high))};
                 answer.has_more();)
                bodies_.items.push_back(answer.body());
        }
        sink.take(bodies_.items);
    }

    void find_triangles(HostId body, const Box& box, Sink<HostTriangle>& sink) const override {
        Answer<HostTriangle>& triangles = triangles_[body.index];
        if (const std::optional<Box> wider = triangles.renew(box)) {
            const Message request =
                message(Request::find_triangles, wider->low, wider->high, body.index, body.generation);
            for (Reader answer{node().ask(request)}; answer.has_more();)
                triangles.items.push_back(answer.triangle());
        }
        sink.take(triangles.items);
    }

private:
    template <class... Parts>
    Message message(Request request, Parts... parts) const {
        Message whole{static_cast<double>(request), number_};
        (put(whole, parts), ...);
        return whole;
    }

    static inline double count = 0;
    double number_ = ++count;
    std::vector<BodySettings> given_;
    mutable Answer<HostBody> bodies_;
    mutable std::map<std::uint32_t, Answer<HostTriangle>> triangles_;
};

/// A stage is played many times, and Rapier is slow to build its meshes. So a trial's scenes are kept for the
/// next.
class RapierEngine final : public Engine {
public:
    explicit RapierEngine(std::span<const BodySettings> bodies) {
        std::erase_if(spares(), [&](const auto& spare) { return !spare->holds(bodies); });
        if (spares().empty()) spares().push_back(std::make_unique<Scene>(bodies));
        scene_ = std::move(spares().back());
        spares().pop_back();
    }
    RapierEngine(const RapierEngine&) = delete;
    RapierEngine& operator=(const RapierEngine&) = delete;
    ~RapierEngine() override { spares().push_back(std::move(scene_)); }

    HostWorld& host() override { return *scene_; }
    void move(std::size_t body, const Pose& pose) override { scene_->move(body, pose); }

private:
    static std::vector<std::unique_ptr<Scene>>& spares() {
        node();  // It must outlive them.
        static std::vector<std::unique_ptr<Scene>> scenes;
        return scenes;
    }

    std::unique_ptr<Scene> scene_;
};

[[maybe_unused]] const auto chosen =
    make_engine = [](std::span<const BodySettings> bodies) -> std::unique_ptr<Engine> {
    return std::make_unique<RapierEngine>(bodies);
};

}  // namespace
}  // namespace gambol::hazards
