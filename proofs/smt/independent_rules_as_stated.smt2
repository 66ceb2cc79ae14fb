; independent_rules_as_stated
; Pr_b_H1 == Pr_bprime_H1, given 0 < Pr_b_H1 < 1; Pr_b_H1 + Pr_bprime_H1 == 1; Pr_b_H1 == Pr_b_H2; Pr_bprime_H1 == Pr_bprime_H2
; The counterexample satisfies the givens and not the claim.
(set-logic QF_NRA)
(set-info :status sat)
(define-fun v_Pr_b_H1 () Real (/ 1.0 3.0))
(define-fun v_Pr_bprime_H1 () Real (/ 2.0 3.0))
(define-fun v_Pr_b_H2 () Real (/ 1.0 3.0))
(define-fun v_Pr_bprime_H2 () Real (/ 2.0 3.0))
(assert (and (< 0.0 v_Pr_b_H1) (< v_Pr_b_H1 1.0)))
(assert (= (+ v_Pr_b_H1 v_Pr_bprime_H1) 1.0))
(assert (= v_Pr_b_H1 v_Pr_b_H2))
(assert (= v_Pr_bprime_H1 v_Pr_bprime_H2))
(assert (not (and true (= v_Pr_b_H1 v_Pr_bprime_H1))))
(check-sat)
