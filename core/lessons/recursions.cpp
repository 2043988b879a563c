#include "core/lessons/recursions.h"

#include <cmath>

namespace hanoi::recursions {
namespace {

using enum Trace::Kind;
using Lines = std::vector<Script::Line>;

Trace::Variable variable(const char* name, int value) {
    return {name, std::to_string(value)};
}

Trace::Variable variable(const char* name, Rod rod) {
    return {name, std::string(1, letterOf(rod)), rod};
}

/// n, then the call's rods under these names.
std::vector<Trace::Variable> argumentsOf(const Invocation& call, const std::vector<const char*>& rods) {
    std::vector arguments{variable("n", call.n)};
    for (std::size_t index = 0; index < rods.size(); ++index)
        arguments.push_back(variable(rods[index], call.rods[index]));
    return arguments;
}

Script::Line moving(int line, int disk, Rod from, Rod to) {
    return {line, Trace::Kind::Move, hanoi::Move{disk, from, to}};
}

Script::Line calling(int line, Trace::Kind purpose, const Invocation& call) {
    return {line, purpose, std::nullopt, call};
}

Script::Line setting(int line, Trace::Kind purpose, Trace::Variable local) {
    return {line, purpose, std::nullopt, std::nullopt, std::move(local)};
}

/// The lines of a function that starts at line `first`, returns at once if it has no disks, and else runs `rest`.
Lines unlessEmpty(int first, const Invocation& call, Lines rest) {
    if (call.n == call.k)
        rest = {{first + 2, Return}};
    rest.insert(rest.begin(), {{first, Enter}, {first + 1, TestBase}});
    return rest;
}

Script three(const Invocation& call) {
    const auto [source, target, spare, unused] = call.rods;
    std::vector arguments = argumentsOf(call, {"source", "target", "spare"});
    arguments.insert(arguments.begin() + 1, variable("k", call.k));
    return {"three", arguments,
            unlessEmpty(9, call,
                        {calling(12, ClearWay, {three, call.n - 1, {source, spare, target}, call.k}),
                         moving(13, call.n, source, target),
                         calling(14, Cover, {three, call.n - 1, {spare, target, source}, call.k}),
                         {15, Return}})};
}

} // namespace

Script classic(const Invocation& call) {
    const auto [source, target, spare, unused] = call.rods;
    return {"hanoi", argumentsOf(call, {"source", "target", "spare"}),
            unlessEmpty(1, call,
                        {calling(4, ClearWay, {classic, call.n - 1, {source, spare, target}}),
                         moving(5, call.n, source, target),
                         calling(6, Cover, {classic, call.n - 1, {spare, target, source}}),
                         {7, Return}})};
}

Script classicFromOne(const Invocation& call) {
    const auto [source, target, spare, unused] = call.rods;
    const Lines base{{1, Enter}, {2, TestBase}, moving(3, 1, source, target), {4, Return}};
    const Lines larger{{1, Enter},
                       {2, TestBase},
                       calling(5, ClearWay, {classicFromOne, call.n - 1, {source, spare, target}}),
                       moving(6, call.n, source, target),
                       calling(7, Cover, {classicFromOne, call.n - 1, {spare, target, source}}),
                       {8, Return}};
    return {"hanoi", argumentsOf(call, {"source", "target", "spare"}), call.n == 1 ? base : larger};
}

Script gather(const Invocation& call) {
    const Rod source = call.rods[0];
    const Rod target = call.rods[1];
    const auto smallerOnto = [&](Rod rod) {
        const Rod from = call.mixed != nullptr && call.n > 1 ? call.mixed->rodOf(call.n - 1) : source;
        return Invocation{gather, call.n - 1, {from, rod}, 0, call.mixed};
    };
    Lines lines{{4, TestInPlace}, calling(5, Skip, smallerOnto(target)), {11, Return}};
    if (source != target) {
        const Rod spare = thirdRod(source, target);
        lines = {{4, TestInPlace},
                 setting(7, PickSpare, variable("spare", spare)),
                 calling(8, ClearWay, smallerOnto(spare)),
                 moving(9, call.n, source, target),
                 calling(10, Cover, {gather, call.n - 1, {spare, target}}),
                 {11, Return}};
    }
    return {"gather", {variable("n", call.n), variable("target", target)}, unlessEmpty(1, call, lines)};
}

Script across(const Invocation& call) {
    const auto [source, target, middle, unused] = call.rods;
    return {"across", argumentsOf(call, {"source", "target", "middle"}),
            unlessEmpty(1, call,
                        {calling(4, ClearWay, {across, call.n - 1, {source, target, middle}}),
                         moving(5, call.n, source, middle),
                         calling(6, ClearWay, {across, call.n - 1, {target, source, middle}}),
                         moving(7, call.n, middle, target),
                         calling(8, Cover, {across, call.n - 1, {source, target, middle}}),
                         {9, Return}})};
}

Script step(const Invocation& call) {
    const auto [source, target, spare, unused] = call.rods;
    return {"step", argumentsOf(call, {"source", "target", "spare"}),
            unlessEmpty(1, call,
                        {calling(4, ClearWay, {jump, call.n - 1, {source, spare, target}}),
                         moving(5, call.n, source, target),
                         calling(6, Cover, {jump, call.n - 1, {spare, target, source}}),
                         {7, Return}})};
}

Script jump(const Invocation& call) {
    const auto [source, target, spare, unused] = call.rods;
    return {"jump", argumentsOf(call, {"source", "target", "spare"}),
            unlessEmpty(8, call,
                        {calling(11, ClearWay, {jump, call.n - 1, {source, target, spare}}),
                         moving(12, call.n, source, spare),
                         calling(13, ClearWay, {step, call.n - 1, {target, source, spare}}),
                         moving(14, call.n, spare, target),
                         calling(15, Cover, {jump, call.n - 1, {source, target, spare}}),
                         {16, Return}})};
}

Script four(const Invocation& call) {
    const auto [source, target, spare, park] = call.rods;
    const int k = bestSplit(call.n);
    return {"four", argumentsOf(call, {"source", "target", "spare", "park"}),
            unlessEmpty(1, call,
                        {setting(4, PickSplit, variable("k", k)),
                         calling(5, ClearWay, {four, k, {source, park, spare, target}}),
                         calling(6, CarryLarge, {three, call.n, {source, target, spare}, k}),
                         calling(7, Cover, {four, k, {park, target, spare, source}}),
                         {8, Return}})};
}

int bestSplit(int disks) {
    return disks + 1 - static_cast<int>(std::lround(std::sqrt((2 * disks) + 1)));
}

} // namespace hanoi::recursions
