#pragma once

#include "core/Keywords.h"

#include <exception>

namespace ringside {

/// Thrown by a player that forfeits.
class Fault : public std::exception {
public:
    Fault(Verdict verdict, QString cause, QString advice = {})
        : verdict(verdict), cause(std::move(cause)), advice(std::move(advice)) {}

    Verdict verdict;
    QString cause;  ///< "segmentation fault"
    QString advice; ///< What its author might look for.
};

} // namespace ringside
