#pragma once

#include "core/Message.h"

#include <stdexcept>

namespace ringside {

/// A failure of Ringside or of its input, worded for the user. Never a bot's loss.
class Error : public std::runtime_error {
public:
    explicit Error(const Message& message)
        : std::runtime_error(message.text().toStdString()), m_message(message) {}
    QString message() const { return m_message.text(); }
    /// To be stored in a finding.
    const Message& deferredMessage() const { return m_message; }

private:
    Message m_message;
};

/// An unknown name or a value out of range.
class UsageError : public Error {
public:
    using Error::Error;
};

/// A game's own program has crashed, hung or printed nonsense.
class RefereeFailure : public Error {
public:
    using Error::Error;
};

/// The same for a Python game, where one bot's odd answer may be the cause. Its match waits for the
/// organiser.
class GameFailure : public RefereeFailure {
public:
    using RefereeFailure::RefereeFailure;
};

/// Unwinds work that the user has stopped.
class Cancelled : public std::exception {};

} // namespace ringside
