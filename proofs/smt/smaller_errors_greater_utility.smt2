; smaller_errors_greater_utility
; p1*(u_a1*(1 - alpha_prime) + u_r1*alpha_prime) + p2*(u_a2*beta_prime + u_r2*(1 - beta_prime)) >= p1*(u_a1*(1 - alpha) + u_r1*alpha) + p2*(u_a2*beta + u_r2*(1 - beta)), given p1 >= 0; p2 >= 0; u_a1 >= u_r1; u_r2 >= u_a2; alpha_prime <= alpha; beta_prime <= beta
; The givens hold, and yet the claim is undefined or false.
(set-logic QF_NRA)
(set-info :status unsat)
(declare-const v_p1 Real)
(declare-const v_p2 Real)
(declare-const v_u_a1 Real)
(declare-const v_u_r1 Real)
(declare-const v_u_r2 Real)
(declare-const v_u_a2 Real)
(declare-const v_alpha_prime Real)
(declare-const v_alpha Real)
(declare-const v_beta_prime Real)
(declare-const v_beta Real)
(assert (>= v_p1 0.0))
(assert (>= v_p2 0.0))
(assert (>= v_u_a1 v_u_r1))
(assert (>= v_u_r2 v_u_a2))
(assert (<= v_alpha_prime v_alpha))
(assert (<= v_beta_prime v_beta))
(assert (or false
  (not (>= (+ (* v_p1 (+ (* v_u_a1 (- 1.0 v_alpha_prime)) (* v_u_r1 v_alpha_prime))) (* v_p2 (+ (* v_u_a2 v_beta_prime) (* v_u_r2 (- 1.0 v_beta_prime))))) (+ (* v_p1 (+ (* v_u_a1 (- 1.0 v_alpha)) (* v_u_r1 v_alpha))) (* v_p2 (+ (* v_u_a2 v_beta) (* v_u_r2 (- 1.0 v_beta)))))))))
(check-sat)
