//! Decides from a child's heartbeat and processor time whether it is stuck.
//!
//! Fuel stops an endless loop, but not native code that runs long for the price of one operation.

use std::time::Duration;

use crate::script::heartbeat::Heartbeat;

/// Time that a unit of fuel explains, about twenty times what it usually takes.
const SECONDS_PER_FUEL: f64 = 1e-6;
const MAX_UNEXPLAINED_SECONDS: f64 = 4.0;
/// A process that shows no sign of life for this long has been stopped from outside.
const MAX_STILL_TIME: Duration = Duration::from_secs(4);
/// On a busy Windows machine, a process of the lowest priority may get no time for many seconds.
const MAX_STILL_TIME_AT_LOW_PRIORITY: Duration = Duration::from_secs(60);

#[derive(Default)]
pub(super) struct Watchdog {
    seats: [SeatTime; 2],
    still_for: Duration,
    pub has_low_priority: bool,
}

#[derive(Clone, Copy, Default)]
struct SeatTime {
    occupant: u32,
    work: u64,
    /// How long the present occupant has run beyond what its fuel explains.
    unexplained_seconds: f64,
}

/// The time since the last check, counted for the seat whose turn it is now.
#[derive(Debug, PartialEq)]
pub(super) struct Sample {
    pub seat: usize,
    pub time: Duration,
}

impl Watchdog {
    /// Takes account of `elapsed` time, in which the child had a processor for `computed`.
    pub fn check(
        &mut self,
        heartbeat: &Heartbeat,
        elapsed: Duration,
        computed: Duration,
    ) -> Option<Sample> {
        let mut is_alive = !computed.is_zero();
        for (seat, time) in self.seats.iter_mut().enumerate() {
            let (occupant, work) = (heartbeat.occupant(seat), heartbeat.work(seat));
            let burnt = work.wrapping_sub(time.work);
            let mut unexplained_seconds =
                if occupant == time.occupant { time.unexplained_seconds } else { 0.0 };
            if burnt > 0 {
                // Fuel that was burnt ahead of its time counts only until more is burnt: that
                // covers one long native call, and cannot be saved up.
                unexplained_seconds =
                    unexplained_seconds.max(0.0) - burnt as f64 * SECONDS_PER_FUEL;
                is_alive = true;
            }
            *time = SeatTime { occupant, work, unexplained_seconds };
        }
        self.still_for = if is_alive { Duration::ZERO } else { self.still_for + elapsed };

        let seat = heartbeat.running()?;
        if heartbeat.is_program(seat) {
            // A program computes in a process of its own, and has a timeout instead.
            return Some(Sample { seat, time: elapsed });
        }
        self.seats[seat].unexplained_seconds += computed.as_secs_f64();
        Some(Sample { seat, time: computed })
    }

    pub fn is_too_slow(&self, seat: usize) -> bool {
        self.seats[seat].unexplained_seconds > MAX_UNEXPLAINED_SECONDS
    }

    pub fn is_stopped(&self) -> bool {
        let most =
            if self.has_low_priority { MAX_STILL_TIME_AT_LOW_PRIORITY } else { MAX_STILL_TIME };
        self.still_for > most
    }

    /// Forgets the time in which a worker had nothing to do.
    pub fn start_job(&mut self) {
        self.still_for = Duration::ZERO;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::script::Role;

    const SECOND: Duration = Duration::from_secs(1);

    fn seat_script(heartbeat: &Heartbeat) {
        heartbeat.take_seat(0, "slow.rhai", 256);
        heartbeat.enter(0, Role::Play, 1);
    }

    /// Whether the script is too slow after some more seconds, in each of which it burns `fuel`.
    fn runs(watchdog: &mut Watchdog, heartbeat: &Heartbeat, seconds: u32, fuel: u64) -> bool {
        for _ in 0..seconds {
            heartbeat.add_work(0, fuel);
            watchdog.check(heartbeat, SECOND, SECOND);
        }
        watchdog.is_too_slow(0)
    }

    #[test]
    fn a_script_is_not_blamed_for_the_time_of_earlier_matches() {
        let (mut watchdog, heartbeat) = (Watchdog::default(), Heartbeat::idle());
        for _ in 0..10 {
            seat_script(&heartbeat);
            assert!(!runs(&mut watchdog, &heartbeat, 3, 1000));
        }
        assert!(runs(&mut watchdog, &heartbeat, 2, 1000));
    }

    #[test]
    fn fuel_explains_time_but_cannot_be_saved_up() {
        let (mut watchdog, heartbeat) = (Watchdog::default(), Heartbeat::idle());
        seat_script(&heartbeat);
        assert!(!runs(&mut watchdog, &heartbeat, 100, 20_000_000));
        assert!(runs(&mut watchdog, &heartbeat, 5, 1));
    }

    #[test]
    fn a_stopped_process_is_told_apart_from_a_slow_script() {
        let (mut watchdog, heartbeat) = (Watchdog::default(), Heartbeat::idle());
        seat_script(&heartbeat);
        for _ in 0..100 {
            watchdog.check(&heartbeat, SECOND, Duration::ZERO);
        }
        assert!(watchdog.is_stopped() && !watchdog.is_too_slow(0));
    }

    #[test]
    fn a_process_of_low_priority_may_wait_longer_for_the_processor() {
        let mut watchdog = Watchdog { has_low_priority: true, ..Watchdog::default() };
        let mut is_stopped_after = |seconds| {
            watchdog.check(&Heartbeat::idle(), SECOND * seconds, Duration::ZERO);
            watchdog.is_stopped()
        };
        assert_eq!([is_stopped_after(30), is_stopped_after(31)], [false, true]);
    }

    #[test]
    fn a_script_is_charged_its_processor_time_and_a_program_the_wait_for_it() {
        let (mut watchdog, heartbeat) = (Watchdog::default(), Heartbeat::idle());
        let mut check = || watchdog.check(&heartbeat, SECOND * 9, SECOND);
        assert_eq!(check(), None);
        seat_script(&heartbeat);
        assert_eq!(check(), Some(Sample { seat: 0, time: SECOND }));
        heartbeat.take_seat_as_program(1, "exec:bot");
        heartbeat.enter(1, Role::Play, 0);
        assert_eq!(check(), Some(Sample { seat: 1, time: SECOND * 9 }));
    }
}
