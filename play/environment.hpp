// A game as a learner meets it: numbered actions, a mask of the legal ones, and an observation of
// bytes. A game fills in an EnvironmentSpec; play/environments.hpp adds resets, rewards and limits.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/state.hpp"
#include "datasets/records/record.hpp"

namespace puzzlelab {

// It depends on the rules alone, never on the position.
struct Spaces {
  std::vector<std::size_t> shape;  // Of an observation.
  std::uint8_t highest = 255;      // No byte of an observation is greater.
  std::size_t actions = 0;
  std::uint64_t max_steps = 1000;  // Where an episode is cut off, unless the user says otherwise.
  // Likewise: about as many steps as take the time that making a puzzle does.
  std::uint64_t steps_per_puzzle = 2000;

  std::size_t bytes() const {
    std::size_t product = 1;
    for (const std::size_t side : shape) product *= side;
    return product;
  }

  friend bool operator==(const Spaces&, const Spaces&) = default;
};

// One game in progress. Derive from EpisodeOf. The functions from assign() to remaining() run
// millions of times a second, and should allocate nothing.
class Episode {
 public:
  virtual ~Episode() = default;
  virtual std::unique_ptr<Episode> clone() const = 0;
  virtual Spaces spaces() const = 0;

  // Becomes a copy of another of the same class.
  virtual void assign(const Episode& other) = 0;
  // For an action below Spaces::actions. False, and nothing changes, if it is illegal.
  virtual bool step(std::size_t action) = 0;
  // Writes every byte. It tells nothing of a card that a player cannot see.
  virtual void observe(std::span<std::uint8_t> out) const = 0;
  // Writes every byte: 1 for a legal action, or else 0. Returns whether there is one.
  virtual bool mask(std::span<std::uint8_t> out) const = 0;
  // What is left to do, such as the cards that are not home. It is 0 just when the game is won.
  virtual int remaining() const = 0;

  // The action as State::legal_moves() spells it. It may be empty for one that is illegal now.
  virtual std::string move_text(std::size_t action) const = 0;
  // As State::text().
  virtual std::string text() const = 0;

 protected:
  Episode() = default;
  Episode(const Episode&) = default;
  Episode& operator=(const Episode&) = default;
};

template <class Derived>
class EpisodeOf : public Episode {
 public:
  std::unique_ptr<Episode> clone() const final {
    return std::make_unique<Derived>(static_cast<const Derived&>(*this));
  }
  void assign(const Episode& other) final {
    static_cast<Derived&>(*this) = static_cast<const Derived&>(other);
  }
};

struct EnvironmentSpec {
  // From any position that Game::open takes. If it gives null, the puzzle is played through its
  // State, as in a game with no EnvironmentSpec. Throws InputError.
  std::unique_ptr<Episode> (*start)(const Record&);
  // For those puzzles, the move of each action. Without it, action i is the i-th legal move.
  Moves (*actions)(const Record&) = nullptr;
};

}  // namespace puzzlelab
