; posterior_from_a_rejection
; Pr_R_H1*p1/(Pr_R_H1*p1 + Pr_R_H2*p2) == alpha*p1/(alpha*p1 + (1 - beta)*p2), given sum(Pr_H2(x)) == 1; alpha == sum(r(x)*Pr_H1(x)); beta == sum((1 - r(x))*Pr_H2(x)); Pr_R_H1 == sum(r(x)*Pr_H1(x)); Pr_R_H2 == sum(r(x)*Pr_H2(x)); Pr_R_H1*p1 + Pr_R_H2*p2 > 0
; The givens hold, and yet the claim is undefined or false.
; Per-outcome values are those at one arbitrary outcome, and each sum is a constant.
; A comparison of sums is assumed only where its failure at that outcome is also sought.
(set-logic QF_NRA)
(set-info :status unsat)
(declare-const sum0 Real)
(declare-const v_alpha Real)
(declare-const sum2 Real)
(declare-const v_beta Real)
(declare-const sum4 Real)
(declare-const v_Pr_R_H1 Real)
(declare-const v_Pr_R_H2 Real)
(declare-const sum7 Real)
(declare-const v_p1 Real)
(declare-const v_p2 Real)
(declare-const v_r Real)
(declare-const v_Pr_H2 Real)
(assert (= sum0 1.0))
(assert (= v_alpha sum2))
(assert (= v_beta sum4))
(assert (= v_Pr_R_H1 sum2))
(assert (= v_Pr_R_H2 sum7))
(assert (> (+ (* v_Pr_R_H1 v_p1) (* v_Pr_R_H2 v_p2)) 0.0))
(assert (or false
  (distinct (+ (* (- 1.0 v_r) v_Pr_H2) (* v_r v_Pr_H2)) v_Pr_H2)
  (distinct (+ (* (- 1.0 v_r) v_Pr_H2) (* v_r v_Pr_H2)) v_Pr_H2)
  (and (=> true (and (= (+ sum4 sum7) sum0) (>= (- (+ sum4 sum7) sum0) (- (+ (* (- 1.0 v_r) v_Pr_H2) (* v_r v_Pr_H2)) v_Pr_H2)))) (=> true (and (= (+ sum4 sum7) sum0) (>= (- (+ sum4 sum7) sum0) (- (+ (* (- 1.0 v_r) v_Pr_H2) (* v_r v_Pr_H2)) v_Pr_H2)))) (not (and (distinct (+ (* v_Pr_R_H1 v_p1) (* v_Pr_R_H2 v_p2)) 0.0) (distinct (+ (* v_alpha v_p1) (* (- 1.0 v_beta) v_p2)) 0.0) (= (/ (* v_Pr_R_H1 v_p1) (+ (* v_Pr_R_H1 v_p1) (* v_Pr_R_H2 v_p2))) (/ (* v_alpha v_p1) (+ (* v_alpha v_p1) (* (- 1.0 v_beta) v_p2)))))))))
(check-sat)
