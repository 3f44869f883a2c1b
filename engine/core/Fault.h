#pragma once

#include "core/Keywords.h"
#include "core/Message.h"

#include <exception>

namespace ringside {

/// Thrown by a player that forfeits.
class Fault : public std::exception {
public:
    Fault(Verdict verdict, Message cause, Message advice = {})
        : verdict(verdict), cause(std::move(cause)), advice(std::move(advice)) {}

    Verdict verdict;
    Message cause;  ///< "segmentation fault"
    Message advice; ///< What its author might look for.
};

} // namespace ringside
