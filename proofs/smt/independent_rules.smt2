; independent_rules
; Pr_b_H1*Pr_x_H1*p1/(Pr_b_H1*Pr_x_H1*p1 + Pr_b_H2*Pr_x_H2*p2) == Pr_x_H1*p1/(Pr_x_H1*p1 + Pr_x_H2*p2), given Pr_b_H1 == Pr_b_H2; Pr_b_H1 > 0; Pr_x_H1*p1 + Pr_x_H2*p2 > 0
; The givens hold, and yet the claim is undefined or false.
(set-logic QF_NRA)
(set-info :status unsat)
(declare-const v_Pr_b_H1 Real)
(declare-const v_Pr_b_H2 Real)
(declare-const v_Pr_x_H1 Real)
(declare-const v_p1 Real)
(declare-const v_Pr_x_H2 Real)
(declare-const v_p2 Real)
(assert (= v_Pr_b_H1 v_Pr_b_H2))
(assert (> v_Pr_b_H1 0.0))
(assert (> (+ (* v_Pr_x_H1 v_p1) (* v_Pr_x_H2 v_p2)) 0.0))
(assert (or false
  (not (and (distinct (+ (* (* v_Pr_b_H1 v_Pr_x_H1) v_p1) (* (* v_Pr_b_H2 v_Pr_x_H2) v_p2)) 0.0) (distinct (+ (* v_Pr_x_H1 v_p1) (* v_Pr_x_H2 v_p2)) 0.0) (= (/ (* (* v_Pr_b_H1 v_Pr_x_H1) v_p1) (+ (* (* v_Pr_b_H1 v_Pr_x_H1) v_p1) (* (* v_Pr_b_H2 v_Pr_x_H2) v_p2))) (/ (* v_Pr_x_H1 v_p1) (+ (* v_Pr_x_H1 v_p1) (* v_Pr_x_H2 v_p2))))))))
(check-sat)
