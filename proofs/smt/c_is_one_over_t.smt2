; c_is_one_over_t
; Pr_x_H2/Pr_x_H1 > p1*(u_a1 - u_r1)/(p2*(u_r2 - u_a2)) <=> Pr_x_H2*p2*(u_r2 - u_a2) > Pr_x_H1*p1*(u_a1 - u_r1) <=> Pr_x_H1/Pr_x_H2 < p2*(u_r2 - u_a2)/(p1*(u_a1 - u_r1)), given p1 > 0; p2 > 0; Pr_x_H1 > 0; Pr_x_H2 > 0; u_a1 > u_r1; u_r2 > u_a2
; The givens hold, and yet the claim is undefined or false.
(set-logic QF_NRA)
(set-info :status unsat)
(declare-const v_p1 Real)
(declare-const v_p2 Real)
(declare-const v_Pr_x_H1 Real)
(declare-const v_Pr_x_H2 Real)
(declare-const v_u_a1 Real)
(declare-const v_u_r1 Real)
(declare-const v_u_r2 Real)
(declare-const v_u_a2 Real)
(assert (> v_p1 0.0))
(assert (> v_p2 0.0))
(assert (> v_Pr_x_H1 0.0))
(assert (> v_Pr_x_H2 0.0))
(assert (> v_u_a1 v_u_r1))
(assert (> v_u_r2 v_u_a2))
(assert (or false
  (not (and (distinct v_Pr_x_H1 0.0) (distinct (* v_p2 (- v_u_r2 v_u_a2)) 0.0) (= (> (/ v_Pr_x_H2 v_Pr_x_H1) (/ (* v_p1 (- v_u_a1 v_u_r1)) (* v_p2 (- v_u_r2 v_u_a2)))) (> (* (* v_Pr_x_H2 v_p2) (- v_u_r2 v_u_a2)) (* (* v_Pr_x_H1 v_p1) (- v_u_a1 v_u_r1))))))
  (not (and (distinct v_Pr_x_H2 0.0) (distinct (* v_p1 (- v_u_a1 v_u_r1)) 0.0) (= (> (* (* v_Pr_x_H2 v_p2) (- v_u_r2 v_u_a2)) (* (* v_Pr_x_H1 v_p1) (- v_u_a1 v_u_r1))) (< (/ v_Pr_x_H1 v_Pr_x_H2) (/ (* v_p2 (- v_u_r2 v_u_a2)) (* v_p1 (- v_u_a1 v_u_r1)))))))))
(check-sat)
