; bayes_ignores_the_outcome_space
; iff( (c*Pr_x_H1*p1*u_a1 + c*Pr_x_H2*p2*u_a2)/(c*Pr_x) >= (c*Pr_x_H1*p1*u_r1 + c*Pr_x_H2*p2*u_r2)/(c*Pr_x), (Pr_x_H1*p1*u_a1 + Pr_x_H2*p2*u_a2)/Pr_x >= (Pr_x_H1*p1*u_r1 + Pr_x_H2*p2*u_r2)/Pr_x), given c > 0; Pr_x > 0
; The givens hold, and yet the claim is undefined or false.
(set-logic QF_NRA)
(set-info :status unsat)
(declare-const v_c Real)
(declare-const v_Pr_x Real)
(declare-const v_Pr_x_H1 Real)
(declare-const v_p1 Real)
(declare-const v_u_a1 Real)
(declare-const v_Pr_x_H2 Real)
(declare-const v_p2 Real)
(declare-const v_u_a2 Real)
(declare-const v_u_r1 Real)
(declare-const v_u_r2 Real)
(assert (> v_c 0.0))
(assert (> v_Pr_x 0.0))
(assert (or false
  (not (and (distinct (* v_c v_Pr_x) 0.0) (distinct v_Pr_x 0.0) (= (>= (/ (+ (* (* (* v_c v_Pr_x_H1) v_p1) v_u_a1) (* (* (* v_c v_Pr_x_H2) v_p2) v_u_a2)) (* v_c v_Pr_x)) (/ (+ (* (* (* v_c v_Pr_x_H1) v_p1) v_u_r1) (* (* (* v_c v_Pr_x_H2) v_p2) v_u_r2)) (* v_c v_Pr_x))) (>= (/ (+ (* (* v_Pr_x_H1 v_p1) v_u_a1) (* (* v_Pr_x_H2 v_p2) v_u_a2)) v_Pr_x) (/ (+ (* (* v_Pr_x_H1 v_p1) v_u_r1) (* (* v_Pr_x_H2 v_p2) v_u_r2)) v_Pr_x)))))))
(check-sat)
